#include "core/lesson/labels_file.h"

namespace caniwin {

Labels readLabels(const JsonField& field, const GameFamily& family) {
    Labels labels;
    for (const auto& [host, name] : namesOf(LabelHost{}))
        for (const JsonField& item : field[name].items()) {
            const JsonField at = item["at"];
            // A tile or a single pick is as likely to be written as a number.
            const QString place = at.isText() || host == LabelHost::Map
                                      ? at.text()
                                      : concat(at.integer({1, limits::listedNumber}));
            Label label{parseAnchor(host, place, at.path(), family), item["text"].text()};
            if (const std::vector<JsonField> offset = item["offset"].items(); offset.size() == 2)
                label.offset = {offset[0].number(-1, 1), offset[1].number(-1, 1)};
            else if (item["offset"])
                throw InputError(
                    phrase(translate("Lesson", "%1 must be two numbers, across and down"),
                           item["offset"].path()));
            labels.push_back(std::move(label));
        }
    checkLabels(labels);
    return labels;
}

Json labelsJson(const Labels& labels) {
    std::vector<std::pair<const char*, Json>> hosts;
    for (const auto& [host, name] : namesOf(LabelHost{})) {
        std::vector<Json> items;
        for (const auto& [at, text, offset] : labelsOn(host, labels))
            items.push_back(Json::object(
                {{"at", anchorText(at)},
                 {"text", text},
                 {"offset",
                  offset ? Json(std::vector{Json::decimal(offset->x()), Json::decimal(offset->y())})
                         : Json()}}));
        hosts.emplace_back(name, Json(items).onlyIf(!items.empty()));
    }
    return Json::object(hosts).onlyIf(!labels.empty());
}

} // namespace caniwin
