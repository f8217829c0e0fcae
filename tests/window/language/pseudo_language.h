#pragma once

#include "core/io/text.h"

#include <QTranslator>

#include <set>

namespace caniwin::test {

/// Gives each message of the English catalogue in accented letters, in brackets, and a third
/// longer. So a plain word on the screen is one that no translator could have reached.
class PseudoLanguage : public QTranslator {
public:
    PseudoLanguage();

    QString translate(const char* context, const char* source, const char* note,
                      int count) const override;
    bool isEmpty() const override { return false; }

    static QString marked(const QString& english);

private:
    std::set<std::pair<QString, QString>> messages_;
};

} // namespace caniwin::test
