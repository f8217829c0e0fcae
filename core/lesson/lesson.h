#pragma once

#include "core/lesson/slide.h"

#include <QByteArray>

namespace caniwin {

/// What a .caniwin file holds. docs/lesson-files.md describes the format.
struct Deck {
    QString title;
    /// Never empty.
    std::vector<Slide> slides{Slide()};

    bool operator==(const Deck&) const = default;
};

/// The newest format.
inline constexpr int lessonVersion = 2;

/// Of any version. Checks everything, replaying every list of picks, and throws an Error that names
/// the cause.
Deck parseDeck(const QByteArray& json);
QByteArray deckJson(const Deck& deck);

Deck loadDeck(const QString& path);
/// Atomic. Refuses a lesson too large to be opened again.
void saveDeck(const QString& path, const Deck& deck);

} // namespace caniwin
