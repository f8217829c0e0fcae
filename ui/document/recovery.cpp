#include "ui/document/recovery.h"

#include "core/io/files.h"

#include <QSettings>
#include <QUuid>

namespace caniwin {

namespace {

constexpr auto lastGameKey = "lessons/lastGame";
constexpr auto lastLessonKey = "lessons/lastLesson";
constexpr auto lastSlideKey = "lessons/lastSlide";

// A copy is an ordinary lesson file, beside a note of its origin and its window's lock.
constexpr auto copySuffix = ".caniwin";
constexpr auto originSuffix = ".origin";
constexpr auto lockSuffix = ".lock";

/// A copy may be too large to be saved as a lesson, and must still come back.
constexpr std::size_t largestCopy = limits::lessonFileBytes * 8;

void removeCopy(const QString& stem) {
    for (const char* suffix : {copySuffix, originSuffix})
        QFile::remove(stem + suffix);
}

bool recallPlace(LessonFile& file) {
    const QString last = QSettings().value(lastLessonKey).toString();
    if (!QFileInfo(last).isFile())
        return false;
    try {
        file.open(last);
    } catch (const Error&) {
        return false;
    }
    file.slides().select(static_cast<std::size_t>(QSettings().value(lastSlideKey).toULongLong()));
    return true;
}

} // namespace

void rememberGame(Slide lesson, const LessonFile::Place& place) {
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

void recallGame(LessonFile& file) {
    if (recallPlace(file))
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
    file.startFrom(last);
}

LeftCopy::LeftCopy(const QString& stem) : stem_(stem), lock_(stem + lockSuffix) {
    // Only the end of its process frees a lock, however old it is.
    lock_.setStaleLockTime(0);
}

bool LeftCopy::claim() {
    // Qt never takes another machine's lock for stale, but it removes one only if the file system
    // says that nobody holds it.
    return lock_.tryLock() || (lock_.removeStaleLockFile() && lock_.tryLock());
}

std::vector<std::unique_ptr<LeftCopy>> LeftCopy::findAllIn(const QDir& folder) {
    std::vector<std::unique_ptr<LeftCopy>> copies;
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Time)) {
        auto copy = std::make_unique<LeftCopy>(folder.filePath(file.baseName()));
        if (!file.fileName().endsWith(copySuffix))
            copy->lock_.tryLock(); // This clears away the lock of a window that left no copy.
        else if (copy->claim())
            copies.push_back(std::move(copy));
    }
    return copies;
}

LessonFile::Origin LeftCopy::origin() const {
    const QSettings note(stem_ + originSuffix, QSettings::IniFormat);
    return {note.value("path").toString(), note.value("digest").toByteArray()};
}

std::size_t LeftCopy::slide() const {
    return QSettings(stem_ + originSuffix, QSettings::IniFormat).value("slide").toUInt();
}

Deck LeftCopy::lesson() const {
    return parseFile(stem_ + copySuffix, largestCopy, translate("Files", "a recovery copy"),
                     parseDeck);
}

void LeftCopy::discard() const {
    removeCopy(stem_);
}

Recovery::Recovery(const Document& document, const LessonFile& file, const QDir& folder)
    : document_(document), file_(file),
      stem_(folder.filePath(QUuid::createUuid().toString(QUuid::Id128))), lock_(stem_ + lockSuffix),
      kept_(file.slides().deck()) {
    folder.mkpath(".");
    lock_.tryLock();
    connect(&timer_, &QTimer::timeout, this, &Recovery::keepIfChanged);
    // A copy of edits that have just been saved must not be offered.
    connect(&file, &LessonFile::pathChanged, this, &Recovery::keepIfChanged);
    timer_.start(interval);
}

std::function<void()> Recovery::takeSnapshot() {
    kept_ = file_.slides().deck();
    keptEditsTo_ = file_.hasEdits() ? std::optional(file_.origin()) : std::nullopt;
    keptPlace_ = file_.place();
    // The folder may have been out of reach, or cleared.
    if (!QFile::exists(stem_ + lockSuffix) && QFileInfo(stem_).dir().mkpath(".")) {
        lock_.unlock();
        lock_.tryLock();
    }
    return [stem = stem_, lesson = kept_, game = document_.ownSlide(), origin = keptEditsTo_,
            place = keptPlace_] {
        rememberGame(game, place);
        if (!origin) {
            removeCopy(stem);
            return;
        }
        QSettings note(stem + originSuffix, QSettings::IniFormat);
        note.setValue("path", origin->path);
        note.setValue("digest", origin->digest);
        note.setValue("slide", qulonglong{place.slide});
        note.sync();
        saveFile(stem + copySuffix, deckJson(lesson));
    };
}

void Recovery::keepIfChanged() {
    const auto editsTo = file_.hasEdits() ? std::optional(file_.origin()) : std::nullopt;
    if (!timer_.isActive())
        return;
    // Where locks do not reach between machines, another window may have taken the copy.
    const bool isWriting = worker_ && worker_->isBusy();
    const bool isLost =
        !isWriting && (isBehind_ || (editsTo && !QFile::exists(stem_ + copySuffix)));
    if (!isLost && kept_ == file_.slides().deck() && keptEditsTo_ == editsTo &&
        keptPlace_ == file_.place())
        return;
    if (!worker_) {
        worker_ = std::make_unique<Worker>();
        connect(worker_.get(), &Worker::failed, this, [this](const QString& message) {
            if (!std::exchange(isBehind_, true))
                emit failed(message);
        });
    }
    worker_->start([this, write = takeSnapshot()](const Worker::Context& context) {
        write();
        context.deliver([this] { isBehind_ = false; });
    });
}

bool Recovery::keepNow() {
    worker_.reset();
    try {
        if (timer_.isActive())
            takeSnapshot()();
        isBehind_ = false;
        return true;
    } catch (const std::exception& error) {
        isBehind_ = true;
        emit failed(QString::fromUtf8(error.what()));
        return false;
    }
}

void Recovery::finish() {
    timer_.stop();
    worker_.reset();
    removeCopy(stem_);
}

} // namespace caniwin
