#include "core/cases/cases.h"

#include "core/base/limits.h"
#include "core/cases/case_list.h"
#include "core/cases/decode.h"
#include "core/cases/readers.h"
#include "core/io/files.h"
#include "core/io/text.h"

#include <QFile>

namespace caniwin {

CaseFile readCaseFile(const QByteArray& contents, AnswerNeed need, const Monitor& monitor) {
    if (static_cast<std::size_t>(contents.size()) > limits::caseFileBytes)
        throw LimitError(phrase(translate("Cases", "a file of cases can be at most %1"),
                                byteSize(limits::caseFileBytes)));
    const std::string text = cases::decoded(contents);
    cases::CaseList list(need, monitor);
    if (!cases::readTable(text, cases::HeaderProof::FirstRow, list) &&
        !cases::readPageOrProgram(text, list) &&
        !cases::readTable(text, cases::HeaderProof::Names, list))
        cases::readFreeText(cases::Cursor(text), cases::Setting::List, list);
    return list.finishFile();
}

QByteArray caseFileContents(const QString& path) {
    const QString kind = translate("Files", "a file of cases");
    if (path != "-")
        return readFile(path, limits::caseFileBytes, kind);
    QFile input;
    if (!input.open(fileno(stdin), QIODevice::ReadOnly))
        throw InputError(translate("Files", "cannot read standard input"));
    return readAll(input, translate("Files", "standard input"), limits::caseFileBytes, kind);
}

std::vector<Cell> cellsOf(const std::vector<Case>& cases) {
    std::vector<Cell> cells(cases.size());
    std::ranges::transform(cases, cells.begin(), &Case::cell);
    return cells;
}

} // namespace caniwin
