#pragma once

#include "core/grade/class/hand_in.h"

namespace caniwin {

struct Homework {
    std::vector<HandIn> handIns;
    /// The names of what is nobody's work: a file that is no code, or that a solution uses.
    QStringList passedOver;
};

/// Each path is a student's file or folder; but in a folder that is given alone, each source file
/// and each subfolder is a student's, unless a learning platform named them. `outputs` are files
/// and folders of our own, which are left out unless they hold work. Throws an InputError if there
/// is no work, and a LimitError if there is too much.
Homework findHomework(const QStringList& paths, const QStringList& outputs = {});

} // namespace caniwin
