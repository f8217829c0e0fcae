#include "ui/document/lesson_file.h"

#include <QDir>
#include <QSettings>

namespace caniwin {
namespace {

constexpr auto recentKey = "lessons/recent";
constexpr auto lastGameKey = "lessons/lastGame";
constexpr qsizetype mostRecent = 8;

} // namespace

LessonFile::LessonFile(Document& document) : document_(document), saved_(document.lesson()) {
    // An example's notes are about its own numbers, though they may suggest other totals.
    connect(&document.game(), &Game::rulesChanged, this, [this] {
        const Rules& rules = document_.game().rules();
        const bool isSameRow =
            rules.pool() == saved_.rules.pool() && rules.goal() == saved_.rules.goal();
        if (path_.isEmpty() && !hasEdits() && !isSameRow) {
            saved_.title = saved_.notes = QString();
            document_.setNotes({}, {});
        }
    });
}

bool LessonFile::hasEdits() const {
    if (path_.isEmpty())
        return document_.title() != saved_.title || document_.notes() != saved_.notes;
    Lesson now = document_.lesson();
    now.tab = saved_.tab;
    return now != saved_;
}

void LessonFile::adopt(const QString& path) {
    saved_ = document_.lesson();
    path_ =
        path.isEmpty() || path.startsWith(":/") ? QString() : QFileInfo(path).absoluteFilePath();
    if (!path_.isEmpty()) {
        QStringList recent = recentPaths();
        recent.removeAll(path_);
        recent.prepend(path_);
        QSettings().setValue(recentKey, recent.mid(0, mostRecent));
    }
    emit pathChanged();
}

void LessonFile::open(const QString& path) {
    document_.restore(loadLesson(path));
    adopt(path);
}

void LessonFile::saveAs(const QString& path) {
    saveLesson(path, document_.lesson());
    adopt(path);
}

void LessonFile::startAfresh() {
    document_.restore({});
    adopt({});
}

QStringList LessonFile::examplePaths() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

QStringList LessonFile::recentPaths() {
    return QSettings().value(recentKey).toStringList().mid(0, mostRecent);
}

void LessonFile::rememberGame() const {
    Lesson lesson = document_.lesson();
    // Notes belong to their file, and a huge map would start every day with minutes of solving.
    lesson.title = lesson.notes = QString();
    if (const MapRange quick = mapRangeFor(lesson.rules);
        lesson.map.range.maxes.last >
        std::max(quick.maxes.last, lesson.rules.isOrdinary() ? 26 : 0))
        lesson.map = {quick, std::nullopt, lesson.map.layer, lesson.map.showsPatterns};
    QSettings().setValue(lastGameKey, QString::fromUtf8(lessonJson(lesson)));
}

void LessonFile::recallGame() {
    try {
        document_.restore(parseLesson(QSettings().value(lastGameKey).toString().toUtf8()));
        adopt({});
    } catch (const Error&) {
        // The opening game stays.
    }
}

} // namespace caniwin
