#pragma once

#include "ui/document/document.h"

namespace caniwin {

/// Ties the document to a file, and knows whether closing it would lose anything.
class LessonFile : public QObject {
    Q_OBJECT
public:
    explicit LessonFile(Document& document);

    /// Empty for casual play and for the examples.
    const QString& path() const { return path_; }
    /// In a saved lesson, any change but the tab; otherwise only a typed title or notes.
    bool hasEdits() const;

    /// These throw an Error, and then nothing has changed.
    void open(const QString& path);
    void saveAs(const QString& path);
    void startAfresh();

    static QStringList examplePaths();
    static QStringList recentPaths();

    /// Keeps the game for the next start, with no question asked.
    void rememberGame() const;
    /// Does nothing if none was kept, or what was kept is damaged.
    void recallGame();

signals:
    void pathChanged();

private:
    void adopt(const QString& path);

    Document& document_;
    QString path_;
    Lesson saved_;
};

} // namespace caniwin
