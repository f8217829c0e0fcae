#include "core/lesson/lesson_worksheet.h"

#include "core/lesson/slide_task.h"

namespace caniwin {

Worksheet worksheetOf(const Deck& deck, const std::function<void(const QString&)>& warn,
                      const SolveOptions& options, const Monitor& monitor) {
    std::vector<Exercise> exercises;
    std::vector<int> leftOut;
    for (std::size_t number = 0; const Slide& slide : deck.slides) {
        ++number;
        if (slide.task && !infoOf(*slide.task).isOnPaper())
            leftOut.push_back(static_cast<int>(number));
        else if (slide.task)
            exercises.push_back(taskOf(slide, number, options, monitor));
    }
    if (exercises.empty())
        throw InputError(leftOut.empty()
                             ? translate("Worksheet", "no slide of the lesson has a task")
                             : translate("Worksheet", "the lesson's only tasks are to play the "
                                                      "computer, which cannot be done on paper"));
    if (!leftOut.empty())
        warn(phrase(
            translate("Worksheet",
                      "the tasks of slides %1 are left out, since they are to play the computer",
                      "the task of slide %1 is left out, since it is to play the computer",
                      leftOut.size()),
            listed(leftOut)));
    return {{}, {exercises}, deck.title, false};
}

} // namespace caniwin
