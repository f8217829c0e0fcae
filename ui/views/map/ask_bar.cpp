#include "ui/views/map/ask_bar.h"

#include "core/analysis/explain/claims.h"
#include "ui/views/map/condition_field.h"
#include "ui/views/map/match_list.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace caniwin {

AskBar::AskBar(Document& document)
    : document_(document),
      across_(makeChoice<Across>(
          "mapAcross", tr("What runs across the map. Slack is the pool's sum minus the total."),
          {{Across::Total, tr("Across total")}, {Across::Slack, tr("Across slack")}})),
      rows_(makeChoice<Rows>("mapRows", tr("Which values of max are drawn"),
                             {{Rows::All, tr("All rows")},
                              {Rows::Even, tr("Even rows")},
                              {Rows::Odd, tr("Odd rows")}})),
      field_(new ConditionField), ready_(named("mapReadyMenu", new QMenu(this))),
      verdict_(new ElidedLabel("mapVerdict")),
      exception_(makeButton("mapException", tr("Smallest exception"), tr("Open this game"))),
      list_(makeButton("mapList", tr("List…"),
                       tr("List the games that match, to sort and play them"))) {
    setObjectName("mapAskBar");
    setFocusProxy(field_);
    ready_->setToolTipsVisible(true);
    QToolButton* ready =
        makeButton("mapReady", tr("Ready ones"), tr("Conditions to try, and how each has fared"));
    ready->setMenu(ready_);
    ready->setPopupMode(QToolButton::InstantPopup);
    // The map keeps its height as the exception comes and goes.
    QSizePolicy policy = exception_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    list_->setSizePolicy(policy);

    QVBoxLayout* layout = makeColumn(this, 3);
    layout->addLayout(makeRow({across_, rows_, field_, ready}));
    layout->addLayout(makeRow({verdict_, exception_, list_}));

    const auto project = [this] {
        changeMap([this](MapDocument& map) {
            map.setProjection(chosen<Across>(across_), chosen<Rows>(rows_));
        });
    };
    connect(across_, &QComboBox::currentIndexChanged, this, project);
    connect(rows_, &QComboBox::currentIndexChanged, this, project);
    connect(field_, &QLineEdit::textChanged, this, &AskBar::readField);
    connect(ready_, &QMenu::aboutToShow, this, &AskBar::fillReadyMenu);
    connect(exception_, &QToolButton::clicked, this, [this] {
        if (const auto cell = found_.smallestException())
            document_.game().choose(*cell);
    });
    connect(list_, &QToolButton::clicked, this, &AskBar::openList);
    connect(&document, &Document::restored, this, [this] { field_->setText(asked_); });
}

void AskBar::setOpen(bool isOpen) {
    setVisible(isOpen);
    if (isOpen) {
        readField();
        setFocus();
        return;
    }
    asked_.clear();
    changeMap([](MapDocument& map) { map.setCondition({}); });
    if (matches_ != nullptr)
        matches_->close();
}

void AskBar::changeMap(const std::function<void(MapDocument&)>& change) {
    const MapState before = document_.map().state();
    document_.changeAtOnce([&] {
        change(document_.map());
        // The author's names for the last axis or condition would be false of this one.
        FigureWords words = document_.figureWords();
        if (document_.map().state().across != before.across)
            words.notation.xLabel.clear();
        if (document_.map().state().where != before.where)
            words.notation.matches.clear();
        document_.setFigureWords(words);
    });
}

void AskBar::readField() {
    const QString before = asked_;
    try {
        slip_.reset();
        asked_ = field_->text();
        changeMap([this](MapDocument& map) { map.setCondition(asked_); });
    } catch (const ConditionError& error) {
        slip_ = error;
        asked_ = before;
    }
    showVerdict();
}

void AskBar::showMap(std::shared_ptr<const GameMap> shown) {
    shown_ = std::move(shown);
    const MapDocument& map = document_.map();
    const QSignalBlocker quietAcross(across_);
    const QSignalBlocker quietRows(rows_);
    const QSignalBlocker quietField(field_);
    choose(across_, map.state().across);
    choose(rows_, map.state().rows);
    across_->setVisible(!shown_->family().copies.isUnlimited());
    rows_->setVisible(!shown_->family().isList());
    if (map.state().where != asked_.trimmed()) {
        asked_ = map.state().where;
        slip_.reset();
        field_->setText(asked_);
    }
    // It counts what the range fields say.
    MapGrid counted = map.wholeGrid();
    if (map.state().across == Across::Slack)
        counted.totals = map.rangeInView().totals;
    found_ = map.state().where.isEmpty()
                 ? Finding()
                 : findGames(map.state().where, *shown_, map.projection(), counted);
    if (matches_ != nullptr && matches_->isVisible())
        matches_->showMatches(shown_, found_.matches);
    showVerdict();
}

void AskBar::showVerdict() {
    const bool isAsked = !slip_ && !asked_.trimmed().isEmpty();
    field_->pointAt(slip_, document_.style().theme.danger);
    setRole(verdict_, slip_ ? TextRole::Problem : isAsked ? TextRole::Body : TextRole::Muted);
    verdict_->setText(
        slip_ ? sentence(slip_->what())
        : isAsked
            ? findingSummary(found_)
            : tr("Ask about max, total, sum (the pool's), slack (sum − total), "
                 "picks (to the end), winning (how many first picks win) and proven (1 or 0).",
                 "the names stay English"));
    const auto exception = isAsked ? found_.smallestException() : std::nullopt;
    exception_->setVisible(exception.has_value());
    if (exception) {
        exception_->setText(exceptionText(*exception, shown_->family()));
        exception_->setAccessibleName(exception_->text());
    }
    list_->setVisible(isAsked && !found_.matches.empty());
}

void AskBar::fillReadyMenu() {
    ready_->clear();
    std::optional<Claim::Basis> basis;
    for (const Claim& claim : claims()) {
        const auto standing = standingOf(claim, *shown_);
        if (!standing)
            continue;
        // A claim, its standing and its place among the others would each give answers away.
        const bool isDiscreet = document_.areAnswersHidden();
        if (std::exchange(basis, claim.basis) != claim.basis && !isDiscreet)
            ready_->addSeparator();
        ready_
            ->addAction(isDiscreet ? claim.condition : concat(claim.text(), "\t", *standing), this,
                        [this, &claim] {
                            field_->setText(claim.condition);
                            field_->setFocus();
                        })
            ->setToolTip(claim.condition);
    }
}

void AskBar::openList() {
    if (matches_ == nullptr)
        matches_ = new MatchList(document_.game(), this);
    matches_->showMatches(shown_, found_.matches);
    matches_->show();
    matches_->raise();
}

} // namespace caniwin
