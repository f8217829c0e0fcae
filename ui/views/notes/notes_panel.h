#pragma once

#include "ui/views/lazy_panel.h"
#include "ui/views/slides/slide_pictures.h"

class QLineEdit;

namespace caniwin {

/// Edits the slide's title.
QLineEdit* makeTitleField(Document& document, const char* name);
/// Edits its notes for the class and its private notes, side by side. The fields' object names are
/// `name` with "Notes" and "PrivateNotes".
QWidget* makeNotesFields(Document& document, const QByteArray& name);

class PagePreview;

/// Edits a lone slide's words. Among many slides the bar does that, and this shows the result.
class NotesPanel : public LazyPanel {
    Q_OBJECT
public:
    explicit NotesPanel(Document& document);

    void setEditedElsewhere(bool isElsewhere);

private:
    void refresh() override;

    QWidget* editors_;
    PagePreview* preview_;
    SlidePictures pictures_{1'280};
};

} // namespace caniwin
