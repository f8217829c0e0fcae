#pragma once

#include "ui/activities/presentation.h"

#include <QBoxLayout>
#include <QWidget>

namespace caniwin {

class TaskArea;

class SlideActions;
class SlideStrip;
class Workspace;

/// What stands around the workspace: a lone slide's words, the strip and the bar of a lesson of
/// many, or a presented slide.
class LessonFrame : public QWidget {
    Q_OBJECT

public:
    LessonFrame(Document& document, DeckDocument& slides, const Presentation& presentation,
                const SlideActions& actions, QAction* present, Workspace* workspace,
                TaskArea* tasks);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    SlideStrip* strip_;
    QBoxLayout* sides_;
};

} // namespace caniwin
