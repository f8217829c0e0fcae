#include "app/cli/output_guard.h"

#include "core/grade/class/outputs.h"

#include <QFileInfo>

namespace caniwin::cli {

namespace {

QStringList inputsOf(const Arguments& arguments) {
    QStringList inputs;
    for (const char* name : {"FILE", "--lesson", "--answers"})
        if (arguments.has(name))
            inputs << (arguments[name] == "-" ? "/dev/stdin" : arguments.path(name));
    for (const auto& words : {arguments.list, arguments.trailing.value_or(arguments.list)})
        for (const QByteArray& word : words)
            if (const QString path = pathFromSystem(word); QFileInfo::exists(path))
                inputs << path;
    return inputs;
}

} // namespace

void checkOutputs(const Arguments& arguments) {
    const QStringList inputs = inputsOf(arguments);
    QStringList earlier;
    for (const char* option : {"--key", "--output", "--csv"}) {
        if (!arguments.has(option) || arguments[option].isEmpty())
            continue;
        const QString path = arguments.path(option);
        checkReplacesNoSource(path);
        for (const QString& input : inputs)
            if (isSameFile(path, input))
                throw InputError(
                    phrase("%1 would replace %2, which this command reads", option, path));
        for (const QString& other : earlier)
            if (isSameFile(path, arguments.path(other)))
                throw InputError(phrase("%1 and %2 name the same file", other, option));
        earlier.emplace_back(option);
    }
}

} // namespace caniwin::cli
