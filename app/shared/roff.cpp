#include "app/shared/roff.h"

#include <sstream>

namespace caniwin::roff {
namespace {

std::string escaped(std::string_view words) {
    std::string result(words);
    using Swap = std::pair<std::string_view, std::string_view>;
    for (const auto& [plain, name] :
         {Swap{"\\", "\\e"}, {"-", "\\-"}, {"\"", "\\(dq"}, {"'", "\\(aq"}, {"×", "\\(mu"}})
        for (std::size_t at = result.find(plain); at != std::string::npos;
             at = result.find(plain, at + name.size()))
            result.replace(at, plain.size(), name);
    return result;
}

} // namespace

std::string text(std::string_view words) {
    constexpr std::size_t longestLine = 72;
    std::string lines;
    std::string line;
    std::istringstream source(escaped(words));
    for (std::string word; source >> word;) {
        // Roff wants each sentence to start a line.
        if (line.size() + word.size() > longestLine || line.ends_with('.')) {
            lines += "\\&" + line + '\n';
            line.clear();
        }
        line += line.empty() ? word : ' ' + word;
    }
    return lines + "\\&" + line + '\n';
}

std::string subsection(std::string_view title) {
    return ".SS " + escaped(title) + '\n';
}

std::string entry(std::string_view term, std::string_view meaning) {
    return ".TP\n.B \"" + escaped(term) + "\"\n" + text(meaning);
}

} // namespace caniwin::roff
