#pragma once

#include "core/grade/report.h"
#include "core/grade/source/own_files.h"

namespace caniwin {

/// One student's work.
struct HandIn {
    Student student;
    /// Their file or folder. Empty in a platform's download, where they may have several.
    QString entry = {};
    /// The files to grade, the likeliest first.
    std::vector<HandedFile> attempts = {};
    /// What each of them gets.
    FolderFiles given = {};
    QStringList withheld = {};
    /// Of the student's folder.
    std::size_t sourceFiles = 0;
    /// Why nothing is run. There is one whenever there is no attempt.
    std::optional<Fault> obstacle = {};
    /// Another form of the work, should the attempts turn out to answer nothing.
    std::optional<Fault> obstacleBehindStarter = {};

    /// Whether there is anything in it that is, or may hold, code.
    bool hasWork() const {
        return sourceFiles > 0 || !obstacle || obstacle->kind == FaultKind::NotGraded;
    }
};

/// Chooses which of the files in a student's folder to grade.
HandIn handInOf(const Student& student, FolderFiles folder);

/// For a source file that has no folder of its own.
HandIn looseHandIn(const FolderEntry& file, Neighbours& neighbours);

/// What stands in the way, if this file may hold the work in a form that we cannot run.
std::optional<Fault> obstacleIn(const QString& name);
Fault borrowedSolution(const QString& file, const QString& lender);
Fault linkObstacle(const QString& name);

} // namespace caniwin
