#include "ui/document/lesson_file.h"

#include "core/io/files.h"

#include <QCryptographicHash>
#include <QDir>

namespace caniwin {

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

void LessonFile::startFrom(const Slide& game) {
    open({}, {{}, {game}});
    saved_.slides.front() = playOf(game);
}

QStringList LessonFile::examplePaths() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

LessonFile::Place LessonFile::place() const {
    const QString lesson = !origin_.digest.isEmpty() ? path()
                           : isCasual()              ? QString()
                                                     : examplePath_;
    return {lesson, slides_.current()};
}

} // namespace caniwin
