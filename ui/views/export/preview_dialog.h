#pragma once

#include "core/jobs/worker.h"
#include "ui/publish/page/pages.h"
#include "ui/views/export/page_preview.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>

namespace caniwin {

/// Fields beside a preview of the file that they describe. It closes once that is saved.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    /// The parts' object names are `name` with "Dialog", "Message", "Save" and so on.
    PreviewDialog(const QString& name, const QString& title, QWidget* parent);
    ~PreviewDialog() override;

    /// Abandons any work.
    void done(int result) override;

signals:
    void saved(const QString& path);

protected:
    /// Runs on a worker: capture inputs by value.
    using Contents = std::function<QByteArray(const Monitor&)>;

    /// It starts with the paper of the user's country.
    static QComboBox* makePaperChoice(const char* name);

    virtual void askWhereToSave() = 0;
    /// At the left of Cancel.
    QPushButton* addButton(const QString& name, const QString& text,
                           const std::function<void()>& act);
    void say(const QString& words, TextRole role = TextRole::Muted);
    /// Shows what it throws, and says whether it succeeded.
    bool attempt(const std::function<void()>& action);
    void save(const QString& path, const Contents& contents);

    QFormLayout* const form = new QFormLayout;
    PagePreview* const preview = new PagePreview;
    QLabel* const message = makeLabel();
    QPushButton* saveButton = nullptr;
    Worker previewWorker{this};
    Worker saveWorker{this};

private:
    QString name_;
    QHBoxLayout* buttons_;
};

} // namespace caniwin
