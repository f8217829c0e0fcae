#include "core/grade/report_file.h"
#include "core/grade/report_text.h"
#include "tests/fuzz/fuzz.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace caniwin;
    if (const auto report =
            fuzz::unlessRefused([&] { return parseReport(fuzz::bytesOf(data, size)); })) {
        fuzz::require(parseReport(reportJson(*report)) == *report);
        fuzz::require(!reportText(*report).isEmpty());
    }
    return 0;
}
