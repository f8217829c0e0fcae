#pragma once

#include "ui/document/lesson_file.h"

#include <QWidget>

class QMenu;

namespace caniwin {

/// New, Open, Save, the recent files and the examples: the dialogs and questions around LessonFile.
class LessonCommands : public QObject {
    Q_OBJECT
public:
    LessonCommands(Document& document, QWidget* window);

    LessonFile& file() { return file_; }
    void addFileActions(QMenu* menu);
    void addExamples(QMenu* menu);

    /// A lesson, a report of `caniwin-cli grade --json`, or else cases. A failure is shown.
    void open(const QString& path);
    /// Asks, if edits would be lost. False if the user wants to stay.
    bool mayLeave();

signals:
    /// A lesson is about to replace what is open.
    void leaving();
    void casesChosen(const QString& path);

private:
    void openReport(const QString& path);
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    /// Shows what `work` throws, and says whether it succeeded.
    bool attempt(const std::function<void()>& work);

    Document& document_;
    QWidget* window_;
    LessonFile file_;
};

} // namespace caniwin
