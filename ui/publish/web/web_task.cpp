#include "ui/publish/web/web_task.h"

namespace caniwin {

namespace {

Json judgementJson(const Judgement& judgement) {
    return Json::object(
        {{"result", judgement.result}, {"words", judgement.words}, {"line", judgement.line}});
}

/// As CSS, in shares of the picture.
QString placeOf(const TaskPicture& picture, const QRectF& rect, double markHeight = 0) {
    const QSizeF percent = QSizeF(picture.size().toSize().grownBy({1, 1, 1, 1})) / 100;
    return QString("left:%1%;top:%2%;width:%3%;height:%4%;--mark:%5%")
        .arg((rect.left() + 1) / percent.width())
        .arg((rect.top() + 1) / percent.height())
        .arg(rect.width() / percent.width())
        .arg(rect.height() / percent.height())
        .arg(100 * markHeight / rect.height());
}

Json blankJson(const Exercise& task, std::size_t index, const TaskPicture& picture) {
    const Blank& blank = task.blanks[index];
    std::vector<Json> options;
    options.reserve(blank.options.size());
    for (const Option& option : blank.options)
        options.push_back(Json::object(
            {{"label", option.label},
             {"key", option.key},
             {"player", option.player ? Json(static_cast<int>(*option.player)) : Json()},
             {"why", Json(judgeMark(task, index, options.size()).words).onlyIf(!option.isRight)}}));
    const GameTree* tree = task.tree.get();
    const auto node = static_cast<NodeId>(index);
    return Json::object(
        {{"name", blank.name},
         {"up", tree != nullptr ? tree->parentOf(node).value_or(node) : node},
         {"down",
          tree != nullptr && (*tree)[node].isExpanded() ? tree->edgesFrom(node).front().to : node},
         {"place", placeOf(picture, picture.blanks()[index], picture.markIn(index).height())},
         {"isSwitch", blank.isSwitch},
         {"right", blank.rightOption()},
         {"options", options}});
}

} // namespace

Json taskJson(const Exercise& task, const TaskPicture* picture, const Solution* solution) {
    std::vector<Json> blanks;
    while (blanks.size() < task.blanks.size())
        blanks.push_back(blankJson(task, blanks.size(), *picture));
    const Blank choice = task.choice.value_or(Blank());
    std::vector<Json> options;
    options.reserve(choice.options.size());
    for (const Option& option : choice.options)
        options.push_back(
            Json::object({{"label", option.label},
                          {"pick", option.line.empty() ? Json() : option.line.front()},
                          {"judgement", judgementJson(judgeChoice(task, options.size()))}}));

    std::vector<std::pair<const char*, Json>> members{
        {"kind", task.kind},
        {"isOnePick", isAnsweredBy(Answering::Pick, task.kind)},
        {"isGame", isAnsweredBy(Answering::Game, task.kind)},
        {"answer", task.answerBesidePicture()},
        {"hit", task.memoHit ? Json(placeOf(*picture, picture->memoEntry(*task.memoHit))) : Json()},
        {"blanks", blanks},
        {"choice", choice.name},
        {"options", options},
        {"unmarked", judgementJson(judgeUnfinished(0))},
        {"unchosen", judgementJson(judgeChoice(task, {}))}};
    if (isAnsweredBy(Answering::Game, task.kind)) {
        const PlayEndings endings(task, *solution);
        members.emplace_back("won", judgementJson(endings.won));
        members.emplace_back("lost", judgementJson(endings.lost));
    }
    return Json::object(members);
}

} // namespace caniwin
