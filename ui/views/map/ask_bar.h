#pragma once

#include "core/analysis/query/finding.h"
#include "ui/document/document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QToolButton;

namespace caniwin {

class ConditionField;
class MatchList;

/// How the map is laid out, the condition that is put to it, and the verdict.
class AskBar : public QWidget {
    Q_OBJECT
public:
    explicit AskBar(Document& document);

    /// `shown` is the map without its hidden answers.
    void showMap(std::shared_ptr<const GameMap> shown);
    /// Closing it lifts the condition, and opening it puts back what was typed.
    void setOpen(bool isOpen);

private:
    void changeMap(const std::function<void(MapDocument&)>& change);
    void readField();
    void showVerdict();
    void fillReadyMenu();
    void openList();

    Document& document_;
    QComboBox* across_;
    QComboBox* rows_;
    ConditionField* field_;
    QMenu* ready_;
    QLabel* verdict_;
    QToolButton* exception_;
    QToolButton* list_;
    MatchList* matches_ = nullptr;

    std::shared_ptr<const GameMap> shown_;
    Finding found_;
    /// The document's condition as last seen. It stays while the field holds a slip.
    QString asked_;
    std::optional<ConditionError> slip_;
};

} // namespace caniwin
