#pragma once

#include "ui/publish/lesson/lesson_export.h"

namespace caniwin {

/// A way to hand a lesson out.
struct LessonForm {
    /// For --as.
    QString name;
    /// In English: shownTitle() is for a menu.
    const char* title;
    QString extension;
    /// What a preview shows. They refer to the export.
    Pages (*pages)(const LessonExport&);
    /// Null for a PDF of those pages.
    QByteArray (*write)(const LessonExport&) = nullptr;
    /// Whether it is on paper, and has a place for private notes.
    bool isOnPaper = false;
    /// Whether it can have a page for every press.
    bool isProjected = false;

    QString shownTitle() const { return translate("Lesson", title); }
    QByteArray contents(const LessonExport& lesson) const {
        return write != nullptr ? write(lesson) : pages(lesson).pdf(lesson.page.monitor);
    }
};

const std::vector<LessonForm>& lessonForms();

} // namespace caniwin
