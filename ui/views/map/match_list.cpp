#include "ui/views/map/match_list.h"

#include "core/analysis/explain/wording.h"
#include "core/io/text.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTableView>

namespace caniwin {

namespace {

struct MatchColumn {
    const char* title;
    /// Empty where it is hidden or unsolved.
    std::optional<int> (*value)(const GameMap&, Cell);
    QString (*text)(int) = [](int number) { return grouped(number); };
};

constexpr std::array matchColumns{
    MatchColumn{translatable("Map", "Max"),
                [](const GameMap& map, Cell cell) {
                    return std::optional(map.family().isList() ? map.family().list.back()
                                                               : cell.max);
                }},
    MatchColumn{translatable("Map", "Total"),
                [](const GameMap& /*map*/, Cell cell) { return std::optional(cell.total); }},
    MatchColumn{
        translatable("Map", "Slack"),
        [](const GameMap& map, Cell cell) {
            return map.family().copies.isUnlimited() ? std::nullopt
                                                     : std::optional(map.family().slackAt(cell));
        },
    },
    MatchColumn{translatable("Map", "Winner"),
                [](const GameMap& map, Cell cell) {
                    return map.at(cell).outcome
                               ? std::optional(static_cast<int>(map.at(cell).winner()))
                               : std::nullopt;
                },
                [](int player) { return playerName(static_cast<Player>(player)); }},
    MatchColumn{translatable("Map", "Picks"),
                [](const GameMap& map, Cell cell) { return map.at(cell).picks; }},
    MatchColumn{translatable("Map", "Winning first picks"), [](const GameMap& map, Cell cell) {
                    return std::optional<int>(map.at(cell).winningPicks);
                }}};

const MatchColumn& matchColumn(int index) {
    return matchColumns.at(static_cast<std::size_t>(index));
}

} // namespace

class MatchModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setMatches(std::shared_ptr<const GameMap> map, std::vector<Cell> matches) {
        beginResetModel();
        map_ = std::move(map);
        cells_ = std::move(matches);
        std::ranges::stable_sort(cells_, [this](Cell a, Cell b) {
            const auto value = matchColumn(column_).value;
            return order_ == Qt::AscendingOrder ? value(*map_, a) < value(*map_, b)
                                                : value(*map_, b) < value(*map_, a);
        });
        endResetModel();
    }

    const std::vector<Cell>& cells() const { return cells_; }
    Cell cellAt(const QModelIndex& index) const {
        return cells_.at(static_cast<std::size_t>(index.row()));
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(cells_.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(matchColumns.size());
    }

    QVariant headerData(int section, Qt::Orientation way, int role) const override {
        return role == Qt::DisplayRole && way == Qt::Horizontal
                   ? translate("Map", matchColumn(section).title)
                   : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole)
            return role == Qt::TextAlignmentRole ? QVariant(Qt::AlignCenter) : QVariant();
        const MatchColumn& column = matchColumn(index.column());
        const auto value = column.value(*map_, cellAt(index));
        return value ? column.text(*value) : "–";
    }

    void sort(int column, Qt::SortOrder order) override {
        column_ = std::max(0, column);
        order_ = order;
        setMatches(map_, cells_);
    }

private:
    std::shared_ptr<const GameMap> map_;
    std::vector<Cell> cells_;
    int column_ = 0;
    Qt::SortOrder order_ = Qt::AscendingOrder;
};

MatchList::MatchList(Game& game, QWidget* parent) : QDialog(parent), model_(new MatchModel(this)) {
    setObjectName("matchList");
    setWindowTitle(tr("Games that match"));
    auto* table = makeNamed<QTableView>("matchTable", windowTitle());
    table->setModel(model_);
    showAsRows(table);
    table->verticalHeader()->setDefaultSectionSize(parent->fontMetrics().height() * 3 / 2);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setResizeContentsPrecision(50);
    table->setSortingEnabled(true);
    table->sortByColumn(0, Qt::AscendingOrder);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(table);
    layout->addWidget(buttons);
    resize(QSize(34, 22) * parent->fontMetrics().height());

    // The board follows the chosen row, and Enter or a double click gets the list out of its way.
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, &game](const QItemSelection& rows) {
                if (rows.isEmpty() || model_->cellAt(rows.indexes().first()) == current_)
                    return;
                current_ = model_->cellAt(rows.indexes().first());
                game.choose(*current_);
            });
    connect(model_, &QAbstractItemModel::modelReset, table, [this, table] {
        if (const auto kept = std::ranges::find(model_->cells(), current_);
            kept != model_->cells().end()) {
            const QModelIndex index =
                model_->index(static_cast<int>(kept - model_->cells().begin()), 0);
            table->setAutoScroll(false);
            table->setCurrentIndex(index);
            table->setAutoScroll(true);
        }
    });
    connect(table, &QTableView::activated, this, [this, &game](const QModelIndex& index) {
        game.choose(model_->cellAt(index));
        accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void MatchList::showMatches(std::shared_ptr<const GameMap> map, std::vector<Cell> matches) {
    model_->setMatches(std::move(map), std::move(matches));
}

} // namespace caniwin
