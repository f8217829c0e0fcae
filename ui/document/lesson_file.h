#pragma once

#include "ui/document/deck_document.h"

namespace caniwin {

/// Ties the document to a file, and knows whether closing it would lose anything.
class LessonFile : public QObject {
    Q_OBJECT
public:
    explicit LessonFile(Document& document);

    DeckDocument& slides() { return slides_; }
    const DeckDocument& slides() const { return slides_; }

    /// Where a lesson came from, and what was there then.
    struct Origin {
        QString path;
        QByteArray digest;

        bool operator==(const Origin&) const = default;
    };
    const Origin& origin() const { return origin_; }

    /// Empty for casual play and for the examples.
    const QString& path() const { return origin_.path; }
    /// One slide that is in no file.
    bool isCasual() const { return path().isEmpty() && slides_.count() == 1; }
    /// With a file, any change but to a lone slide's tab. With none, any but to the play and the
    /// view, and to a lone slide's game.
    bool hasEdits() const;
    /// Whether another window or program has written the file since it was opened or saved here.
    bool hasChangedOnDisk() const;

    /// These throw an Error, and then nothing has changed.
    void open(const QString& path) { open(path, loadDeck(path)); }
    /// With what has been read from that path.
    void open(const QString& path, const Deck& lesson);
    /// Tells one content of a file from another. Empty if it cannot be read twice.
    static QByteArray digestOf(const QString& path);
    void saveAs(const QString& path);
    void startAfresh() { open({}, {}); }
    /// A lone slide in no file. Whatever it holds beyond its play counts as an edit.
    void startFrom(const Slide& game);
    /// Shows edits that were never saved.
    void recover(const Deck& lesson, const Origin& origin);

    static QStringList examplePaths();

    /// A slide of a lesson that can be opened again. The path is empty if there is none.
    struct Place {
        QString path;
        std::size_t slide = 0;

        bool operator==(const Place&) const = default;
    };
    Place place() const;

signals:
    void pathChanged();

private:
    void adopt(const QString& path);
    void setOrigin(Origin origin);

    Document& document_;
    Origin origin_;
    /// Of the example that is open, if one is.
    QString examplePath_;
    DeckDocument slides_;
    Deck saved_;
    bool isRecovered_ = false;
};

} // namespace caniwin
