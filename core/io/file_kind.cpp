#include "core/io/file_kind.h"

#include "core/base/limits.h"
#include "core/io/file_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace caniwin {

FileKind kindOfFile(const QByteArray& contents) {
    // An even size, so that a file that is cut off is left for its reader to report.
    const qsizetype size = std::min(contents.size() / 2 * 2, qsizetype{limits::lessonFileBytes});
    const QString start = textOfFile({contents.constData(), size}, BadBytes::Replace);
    if (!QStringView(start).trimmed().startsWith(u'{'))
        return FileKind::Cases;
    static const QRegularExpression format(R"("format"\s*:\s*"caniwin-(lesson|grade-report)\b)");
    const QString name = format.match(start).captured(1);
    return name.isEmpty()      ? FileKind::Cases
           : name == u"lesson" ? FileKind::Lesson
                               : FileKind::GradeReport;
}

} // namespace caniwin
