#include "core/cases/cases.h"
#include "core/io/text.h"
#include "tests/fuzz/fuzz.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace caniwin;
    const QByteArray text = fuzz::bytesOf(data, size);
    for (const AnswerNeed need : {AnswerNeed::Optional, AnswerNeed::Required}) {
        const auto cases = fuzz::unlessRefused([&] { return readCaseFile(text, need).cases; });
        if (!cases)
            continue;
        QString pairs;
        for (const Case& each : *cases) {
            fuzz::require(each.line >= 1 && (each.answer || need == AnswerNeed::Optional));
            pairs += concat(each.cell.max, " ", each.cell.total, "\n");
        }
        fuzz::require(cellsOf(readCaseFile(pairs.toUtf8()).cases) == cellsOf(*cases));
    }
    return 0;
}
