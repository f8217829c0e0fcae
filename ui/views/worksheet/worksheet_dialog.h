#pragma once

#include "core/lesson/lesson.h"
#include "ui/publish/worksheet/worksheet_pages.h"
#include "ui/views/export/preview_dialog.h"

class QCheckBox;

class QLineEdit;

namespace caniwin {

/// Sets up a worksheet beside a preview, and saves it as a PDF.
class WorksheetDialog : public PreviewDialog {
    Q_OBJECT
public:
    explicit WorksheetDialog(QWidget* parent = nullptr, Deck lesson = {});

    /// A key of its own goes beside it, with "-key" after its name.
    void saveAs(const QString& path);

private:
    enum class Source : std::uint8_t { Game, Memoization, Both, Lesson };
    /// Runs on a worker. What it leaves out is told in `warning`.
    using Maker = std::function<Worksheet(const Monitor&, QString& warning)>;
    /// A seed of the dialog's own, in the settings that it was chosen for. Choosing can take a
    /// second.
    struct Offer {
        WorksheetSettings settings;
        QString warning;
    };

    void fillForm();
    void showFields();
    bool isOffered(ExerciseKind kind) const;
    void offerNewSeed();
    /// Empty, with the cause on show, if the fields make no sense.
    Maker checkedMaker(int mostVersions);
    void refreshPreview();
    void askWhereToSave() override;

    Deck lesson_;
    QComboBox* source_;
    QLineEdit* title_;
    QCheckBox* keyApart_;
    QToolButton* shuffle_;
    std::map<ExerciseKind, QCheckBox*> kinds_;
    QSpinBox* exercises_;
    QComboBox* difficulty_;
    QSpinBox* versions_;
    QComboBox* paper_;
    QLineEdit* seed_;
    QSpinBox* page_;
    /// Any other seed in that field is the user's, and stays.
    Offer offer_;
    Source previewed_ = Source::Game;
};

} // namespace caniwin
