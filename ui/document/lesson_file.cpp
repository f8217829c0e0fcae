#include "ui/document/lesson_file.h"

#include "core/io/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace caniwin {
namespace {

constexpr auto recentKey = "lessons/recent";
constexpr auto lastGameKey = "lessons/lastGame";
constexpr auto lastLessonKey = "lessons/lastLesson";
constexpr auto lastSlideKey = "lessons/lastSlide";
constexpr qsizetype mostRecent = 8;

} // namespace

QByteArray LessonFile::digestOf(const QString& path) {
    // A time stamp would miss two saves within one tick.
    try {
        checkSavable(path); // A pipe cannot be read twice.
        return QCryptographicHash::hash(readFile(path, limits::caseFileBytes, {}),
                                        QCryptographicHash::Sha1)
            .toHex();
    } catch (const Error&) {
        return {};
    }
}

LessonFile::LessonFile(Document& document)
    : document_(document), slides_(document), saved_(slides_.deck()) {
    // An example's notes are about its own numbers, though they may suggest other totals.
    connect(&document.game(), &Game::rulesChanged, this, [this] {
        const Rules& rules = document_.game().rules();
        const bool isSameRow = rules.pool() == saved_.slides.front().rules.pool() &&
                               rules.goal() == saved_.slides.front().rules.goal();
        if (!examplePath_.isEmpty() && isCasual() && document_.mayEdit() &&
            !document_.isShowingSlide() && !hasEdits() && !isSameRow)
            document_.setNotes({}, {});
    });
}

bool LessonFile::hasEdits() const {
    Deck now = slides_.deck();
    if (isRecovered_ || now.slides.size() != saved_.slides.size())
        return true;
    if (now.slides.size() == 1)
        now.slides.front().tab = saved_.slides.front().tab;
    if (!path().isEmpty())
        return now != saved_;
    if (isCasual() && slides_.title().isEmpty() && now.slides.front() == playOf(now.slides.front()))
        return false;
    if (isCasual())
        now.slides.front().rules = saved_.slides.front().rules;
    for (std::size_t index = 0; index < now.slides.size(); ++index)
        now.slides[index] = withPlayOf(saved_.slides[index], now.slides[index]);
    return now != saved_;
}

bool LessonFile::hasChangedOnDisk() const {
    const QByteArray digest = digestOf(path());
    return !digest.isEmpty() && digest != origin_.digest;
}

void LessonFile::adopt(const QString& path) {
    isRecovered_ = false;
    examplePath_ = path.startsWith(":/") ? path : QString();
    const QString absolute = QFileInfo(path).absoluteFilePath();
    setOrigin(path.isEmpty() || path.startsWith(":/") ? Origin()
                                                      : Origin{absolute, digestOf(absolute)});
}

void LessonFile::setOrigin(Origin origin) {
    saved_ = slides_.deck();
    origin_ = std::move(origin);
    if (!path().isEmpty()) {
        QStringList recent = recentPaths();
        recent.removeAll(path());
        recent.prepend(path());
        QSettings().setValue(recentKey, recent.mid(0, mostRecent));
    }
    emit pathChanged();
}

void LessonFile::recover(const Deck& lesson, const Origin& origin) {
    isRecovered_ = true;
    examplePath_.clear();
    slides_.replace(lesson);
    setOrigin(origin);
}

void LessonFile::open(const QString& path, const Deck& lesson) {
    slides_.replace(lesson);
    adopt(path);
}

void LessonFile::saveAs(const QString& path) {
    document_.finishTyping();
    saveDeck(path, slides_.deck());
    adopt(path);
}

void LessonFile::startAfresh() {
    slides_.replace({});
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

LessonFile::Place LessonFile::place() const {
    const QString lesson = !origin_.digest.isEmpty() ? path()
                           : isCasual()              ? QString()
                                                     : examplePath_;
    return {lesson, slides_.current()};
}

void LessonFile::remember(Slide lesson, const Place& place) {
    // What was prepared belongs to its file, and a huge map would start every day with minutes of
    // solving.
    lesson = playOf(lesson);
    lesson.layout = Layout::All;
    if (const MapRange quick = mapRangeFor(lesson.rules);
        lesson.map.range.maxes.last >
        std::max(quick.maxes.last, lesson.rules.isOrdinary() ? 26 : 0))
        lesson.map = {quick, std::nullopt, lesson.map.layer, lesson.map.showsPatterns};
    QSettings settings;
    settings.setValue(lastGameKey, QString::fromUtf8(deckJson({{}, {lesson}})));
    settings.setValue(lastLessonKey, place.path);
    settings.setValue(lastSlideKey, qulonglong{place.slide});
}

bool LessonFile::recallPlace() {
    const QString last = QSettings().value(lastLessonKey).toString();
    if (!QFileInfo(last).isFile())
        return false;
    try {
        open(last);
    } catch (const Error&) {
        return false;
    }
    slides_.select(static_cast<std::size_t>(QSettings().value(lastSlideKey).toULongLong()));
    return true;
}

void LessonFile::recallGame() {
    if (recallPlace())
        return;
    // A newcomer can work this one out, and win it.
    Slide last;
    last.rules = Rules::ordinary(6, 10);
    try {
        // Earlier releases kept labels and the like here, which are then offered for saving, and
        // the task of a lesson that is no longer open.
        last = parseDeck(QSettings().value(lastGameKey).toString().toUtf8()).slides.front();
        last.task.reset();
    } catch (const Error&) {
        // There is no last game.
    }
    slides_.replace({{}, {last}});
    adopt({});
    saved_.slides.front() = playOf(last);
}

} // namespace caniwin
