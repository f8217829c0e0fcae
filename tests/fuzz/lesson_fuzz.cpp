#include "core/lesson/lesson.h"
#include "tests/fuzz/fuzz.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace caniwin;
    if (const auto lesson =
            fuzz::unlessRefused([&] { return parseDeck(fuzz::bytesOf(data, size)); })) {
        fuzz::require(parseDeck(deckJson(*lesson)) == *lesson);
        // The window relies on these without checking again.
        for (const Slide& slide : lesson->slides) {
            fuzz::require(slide.played <= slide.line.size());
            slide.rules.replay(slide.line);
            checkRange(GameFamily::of(slide.rules), slide.map.range);
        }
    }
    return 0;
}
