#pragma once

#include "ui/publish/page/page.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QSpinBox;

namespace caniwin {

/// Adds a labelled row, with the names that tests and screen readers find the field by.
void addNamedRow(QFormLayout& form, const QString& label, const char* objectName, QWidget* field);

/// The rows of a form that edit a Page, all but its words.
class PageForm : public QObject {
    Q_OBJECT
public:
    PageForm(const Page& page, QFormLayout& form, QObject* parent);

    Page page() const;
    /// Data formats have no use for most of the rows.
    void setPictorial(bool isPictorial);
    void keepAnswersHidden();
    /// Only a map has cells, and only one with a condition a count.
    void offerMapWords(bool hasCells, bool hasCount);

signals:
    void changed();

private:
    void addSizeRows(QFormLayout& form);
    void showSize();
    void readSize();

    /// Holds what no field does: the revealed answers, and the custom size while it is not chosen.
    Page page_;
    QComboBox* paper_;
    QDoubleSpinBox* width_;
    QDoubleSpinBox* height_;
    QSpinBox* dpi_;
    QComboBox* font_;
    QComboBox* palette_;
    QCheckBox* legend_;
    QCheckBox* transparent_;
    QCheckBox* answers_;
    QComboBox* unit_;
    QDoubleSpinBox* typeSize_;
    QCheckBox* rules_;
    QCheckBox* count_;
    QCheckBox* cellText_;
};

} // namespace caniwin
