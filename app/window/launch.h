#pragma once

#include "core/game/rules.h"

#include <QString>

namespace caniwin {

/// What the window's command line asks for. It is read before Qt starts, which needs a display.
struct Launch {
    /// For --help and --version: print this and stop.
    QString reply = {};
    std::optional<Rules> rules = {};
    Picks moves = {};
    QString lessonPath = {};
    /// Empty unless one was asked for.
    QString language = {};
    bool coversPrivateNotes = false;
};

/// Throws an InputError for bad arguments.
Launch parseLaunch(const QByteArrayList& words);

/// False where Qt would abort for want of a display.
bool hasDisplay();

} // namespace caniwin
