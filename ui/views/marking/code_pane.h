#pragma once

#include "ui/activities/solution_check.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace caniwin {

class CallsView;
class CodeEditor;

/// Where a student writes code, or edits a file, and has it checked. Whatever is not saved is kept
/// as a draft.
class CodePane : public QWidget {
    Q_OBJECT
public:
    CodePane(const Document& document, SolutionCheck& check, QWidget* parent);
    ~CodePane() override;

    /// Shows the file and checks it, and does so again each time that it is saved.
    void open(const QString& path);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void chooseFile();
    void showFile(const QString& path);
    void showChoice();
    void showTyped();
    /// Loads what another program has saved. It asks first if that would replace edits.
    void followFile();
    void keepDraft();
    void noteEdit();
    void save();
    bool saveAs(const QString& path);
    void startCheck();
    /// Its lines are those that the next report will name.
    SolutionCheck::Code handOver();
    bool isEdited() const;
    std::optional<Rights> askForRights();
    void present(const GradeReport* report);

    SolutionCheck& check_;
    QComboBox* choice_;
    QToolButton* save_;
    CodeEditor* editor_;
    CallsView* calls_;
    /// Empty for typed code.
    QString path_;
    /// The path that the user has agreed to run unconfined, until code is opened or pasted.
    std::optional<QString> trusted_;
    /// What the file last held, or else the code to start from.
    QString original_;
    /// Runs while the draft has changes that are not stored.
    QTimer draftTimer_;
};

} // namespace caniwin
