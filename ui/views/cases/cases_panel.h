#pragma once

#include "ui/views/panel.h"

#include <QTimer>

class QLabel;
class QTableView;
class QToolButton;

namespace caniwin {

class CasesEditor;
class CasesModel;

/// Paste or open a list of cases, see each verdict, and click one to play it.
class CasesPanel : public Panel {
    Q_OBJECT
public:
    explicit CasesPanel(Document& document);

    /// Never throws: the panel shows what is wrong with the file.
    void openFile(const QString& path);
    bool isBusy() const { return typingPause_.isActive() || worker_.isBusy(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Gives the bytes of a list, on the worker's thread.
    using Source = std::function<QByteArray()>;

    void layOut();
    void connectControls();
    void chooseFile();
    void paste();
    void forgetList();
    /// With a name, the text is not yet in the editor, and is put there.
    void load(const Source& source, const std::optional<QString>& name);
    /// The job of load(), on the worker's thread.
    void readAndSolve(const QByteArray& contents, const std::optional<QString>& name,
                      const SolveOptions& options, const Worker::Context& context);
    void showProblem(const QString& message);
    void showWarnings(const QStringList& warnings);
    void markLine(std::optional<int> line);
    void play(const QModelIndex& index);
    void fitTable();
    void updateStatus();

    CasesModel* model_;
    CasesEditor* editor_;
    QTableView* table_;
    QLabel* status_;
    QLabel* problem_;
    QLabel* warning_;
    QToolButton* reveal_;
    QTimer typingPause_;
    bool isTyped_ = false;
    Worker worker_;
};

} // namespace caniwin
