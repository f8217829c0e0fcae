#pragma once

#include "ui/publish/lesson_forms.h"
#include "ui/views/export/preview_dialog.h"

#include <QCheckBox>
#include <QSpinBox>

namespace caniwin {

/// Hands a lesson out in one of its forms.
class LessonExportDialog : public PreviewDialog {
    Q_OBJECT

public:
    LessonExportDialog(Deck deck, const SolveOptions& options, QWidget* parent = nullptr);

    void saveAs(const QString& path);

signals:
    /// Of a view that gave way to another, while the file was made.
    void warned(const QString& warning);

private:
    const LessonForm& chosenForm() const;
    LessonExport lesson() const;
    void refreshPreview();
    void askWhereToSave() override;

    Deck deck_;
    SolveOptions options_;
    /// Of the latest save, whose thread fills it.
    std::shared_ptr<QStringList> warnings_ = std::make_shared<QStringList>();
    QComboBox* forms_;
    QComboBox* paper_;
    QCheckBox* privateNotes_;
    QCheckBox* everyPress_;
    QCheckBox* key_;
    QSpinBox* page_;
};

} // namespace caniwin
