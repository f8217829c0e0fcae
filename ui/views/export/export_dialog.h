#pragma once

#include "ui/views/export/export_choices.h"
#include "ui/views/export/preview_dialog.h"

#include <QTimer>

class QLineEdit;
class QPagedPaintDevice;

namespace caniwin {

class PageForm;
class WordsForm;

/// Saves, copies or prints any figure.
class ExportDialog : public PreviewDialog {
    Q_OBJECT
public:
    /// There must be a figure. While the window's `answers` are hidden, they start hidden here.
    ExportDialog(std::vector<NamedFigure> figures, std::size_t first, const Answers& answers,
                 const FigureWords& words = {}, QWidget* parent = nullptr);

    /// The extension picks the format.
    void saveAs(const QString& path);
    void copy();
    void copyAltText();
    void printOn(const std::shared_ptr<QPagedPaintDevice>& printer);
    /// Takes away the choice to show them.
    void keepAnswersHidden();
    /// Remembers the choices and abandons any work.
    void done(int result) override;

signals:
    /// As it closes, if the user has changed them.
    void marked(const std::set<caniwin::Cell>& cells);
    /// As it closes.
    void worded(const caniwin::FigureWords& words);

private:
    void fillForm(const Answers& answers, const FigureWords& words);
    void showFigure(std::size_t index);

    void refreshPreview();
    void askWhereToSave() override;
    void askWhereToPrint();

    /// With the cells that the user marks. Throws if those make no sense.
    FigurePtr figure() const;

    Page chosenPage() const;
    FileFormat format() const { return chosen<FileFormat>(format_); }

    std::vector<NamedFigure> figures_;
    std::size_t current_ = 0;
    ExportChoices choices_;
    bool windowHidesAnswers_;
    QString givenMarks_;

    QComboBox* format_ = nullptr;
    QLineEdit* marks_ = nullptr;
    WordsForm* wordsForm_ = nullptr;
    PageForm* pageForm_ = nullptr;
    QLabel* labelTip_ = nullptr;

    QTimer previewDelay_;
};

} // namespace caniwin
