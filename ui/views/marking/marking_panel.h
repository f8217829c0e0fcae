#pragma once

#include "core/grade/class/class_table.h"
#include "core/service/worker.h"
#include "core/solver/options.h"
#include "ui/views/marking/class_model.h"
#include "ui/views/marking/marking_parts.h"

#include <QTimer>

class QStackedWidget;
class QTableView;
class QTextBrowser;

namespace caniwin {

/// File → Mark homework. It asks for a folder in the board's place, and lists the class beside the
/// views of the chosen student's solution.
class MarkingPanel : public QWidget {
    Q_OBJECT
public:
    using Host = MarkingHost;

    /// Shows the window's one panel, which is made when it is first asked for.
    static void openIn(QWidget& window, const SolveOptions& options, const Host& host);

    /// These three work off the interface thread.
    void mark(const QString& folder);
    void saveCsv(const QString& path) { saveCsvFor(CsvReader::Any, path); }
    void saveFeedbackIn(const QString& folder);
    bool isBusy() const { return worker_.isBusy(); }

private:
    MarkingPanel(const SolveOptions& options, Host host, QWidget* parent);
    QWidget* makeIntroduction();
    QWidget* makeResults();
    void chooseFolder(const QString& title, void (MarkingPanel::*use)(const QString&));
    void chooseCsv();
    void saveCsvFor(CsvReader reader, const QString& path);
    void showState();
    void showDetails();

    void say(const QString& message, TextRole role = TextRole::Muted);

    SolveOptions options_;
    Host host_;
    QString folder_;
    std::vector<HandIn> handIns_;
    ClassModel* model_;
    QStackedWidget* pages_;
    QLabel* headline_;

    QTableView* table_;
    QTextBrowser* details_;
    QWidget* progressRow_ = nullptr;

    QWidget* buttons_ = nullptr;

    QLabel* message_;

    Worker worker_;
};

} // namespace caniwin
