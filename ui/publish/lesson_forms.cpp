#include "ui/publish/lesson_forms.h"

#include "ui/publish/lesson/handout.h"
#include "ui/publish/web/web_page.h"

namespace caniwin {

const std::vector<LessonForm>& lessonForms() {
    static const std::vector<LessonForm> forms{
        {"slides", translatable("Lesson", "Slides, as a PDF"), "pdf", slidePages, nullptr, false,
         true},
        {"handout", translatable("Lesson", "Handout with the notes"), "pdf", handoutPages, nullptr,
         true},
        {"web", translatable("Lesson", "Web page"), "html", slidePages, webPage}};
    return forms;
}

} // namespace caniwin
