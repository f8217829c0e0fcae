#include "ui/views/export/page_form.h"

#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace caniwin {

void addNamedRow(QFormLayout& form, const QString& label, const char* objectName, QWidget* field) {
    field->setObjectName(objectName);
    field->setAccessibleName(withoutMnemonic(label));
    form.addRow(label, field);
}

PageForm::PageForm(const Page& page, QFormLayout& form, QObject* parent)
    : QObject(parent), page_(page),
      paper_(makeChoice<Paper>("exportPaper", tr("Page"),
                               {{Paper::Slide, tr("Slide, 16:9")},
                                {Paper::A4, tr("A4, landscape")},
                                {Paper::Letter, tr("Letter, landscape")},
                                {Paper::A4Portrait, tr("A4, portrait")},
                                {Paper::LetterPortrait, tr("Letter, portrait")},
                                {Paper::Column, tr("Printed column")},
                                {Paper::Custom, tr("Custom size")}})),
      width_(makeNamed<QDoubleSpinBox>("exportWidth", tr("Width"))),
      height_(makeNamed<QDoubleSpinBox>("exportHeight", tr("Height"))), dpi_(new QSpinBox),
      font_(makeChoice("exportFont", tr("Font"),
                       QStringList(tr("The usual font")) + QFontDatabase::families())),
      palette_(makeChoice<Palette>(
          "exportPalette", tr("Palette"),
          {{Palette::Colour, tr("Colour, safe for colour-blind readers")},
           {Palette::Greyscale, tr("Greyscale")},
           {Palette::BlackAndWhite, tr("Black and white, for a photocopier")}})),
      legend_(new QCheckBox(tr("&Legend"))),
      transparent_(new QCheckBox(tr("Transparent &background"))),
      answers_(new QCheckBox(tr("Show &answers"))),
      unit_(makeChoice("exportUnit", tr("Unit of size"), {})), typeSize_(new QDoubleSpinBox),
      rules_(new QCheckBox(tr("Line of r&ules"))), count_(new QCheckBox(tr("Count l&ine"))),
      cellText_(new QCheckBox(tr("&Words in cells"))) {
    addSizeRows(form);
    typeSize_->setRange(0, Page::mostPoints);
    typeSize_->setDecimals(1);
    typeSize_->setSuffix(tr(" pt", "points of type, after a number"));
    typeSize_->setSpecialValueText(tr("To suit the page"));
    typeSize_->setToolTip(tr("The size of the figure's smallest type"));
    typeSize_->setValue(page.typePoints.value_or(0));
    addNamedRow(form, tr("T&ype size"), "exportTypeSize", typeSize_);
    connect(typeSize_, &QDoubleSpinBox::valueChanged, this, &PageForm::changed);

    font_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    font_->setCurrentIndex(std::max(0, font_->findText(page.fontFamily)));
    form.addRow(tr("Font"), font_);
    connect(font_, &QComboBox::currentIndexChanged, this, &PageForm::changed);

    choose(palette_, page.palette);
    form.addRow(tr("Pal&ette"), palette_);
    connect(palette_, &QComboBox::currentIndexChanged, this, &PageForm::changed);

    auto* switches = new QGridLayout;
    form.addRow(switches);
    const auto addSwitch = [&](QCheckBox* box, const char* name, bool isOn) {
        box->setObjectName(name);
        box->setChecked(isOn);
        switches->addWidget(box, switches->count() / 2, switches->count() % 2);
        connect(box, &QCheckBox::toggled, this, &PageForm::changed);
    };
    addSwitch(rules_, "exportRules", page.showsRules);
    addSwitch(legend_, "exportLegend", page.showsLegend);
    addSwitch(answers_, "exportAnswers", !page.answers.areHidden);
    addSwitch(transparent_, "exportTransparent", page.isTransparent);
    addSwitch(cellText_, "exportCellText", page.showsCellText);
    count_->setToolTip(tr("The line that states the condition and counts its games"));
    addSwitch(count_, "exportCount", page.showsCount);
}

void PageForm::addSizeRows(QFormLayout& form) {
    choose(paper_, page_.paper);
    form.addRow(tr("Pa&ge"), paper_);

    for (const auto& [unit, title] : {std::pair(LengthUnit::Pixels, tr("px", "pixels")),
                                      {LengthUnit::Centimetres, tr("cm", "centimetres")},
                                      {LengthUnit::Millimetres, tr("mm", "millimetres")},
                                      {LengthUnit::Inches, tr("in", "inches")}})
        unit_->addItem(title, static_cast<int>(unit));
    choose(unit_, page_.paper == Paper::Column ? LengthUnit::Centimetres
                  : page_.isForSetting()       ? page_.printedSize->unit
                                               : LengthUnit::Pixels);
    QHBoxLayout* size = makeRow({width_, makeLabel("×"), height_, unit_});
    for (QDoubleSpinBox* side : {width_, height_}) {
        size->setStretchFactor(side, 1);
        connect(side, &QDoubleSpinBox::valueChanged, this, &PageForm::readSize);
    }
    form.addRow(tr("Size"), size);

    dpi_->setRange(Page::lowestDpi, Page::highestDpi);
    dpi_->setSuffix(tr(" dpi", "dots per inch, after a number"));
    dpi_->setValue(page_.dpi);
    addNamedRow(form, tr("&Resolution"), "exportDpi", dpi_);
    showSize();

    connect(dpi_, &QSpinBox::valueChanged, this, [this](int dpi) {
        page_.dpi = dpi;
        showSize();
    });
    connect(paper_, &QComboBox::currentIndexChanged, this, [this] {
        page_.paper = chosen<Paper>(paper_);
        if (page_.paper != Paper::Custom)
            dpi_->setValue(usualDpi(page_.paper));
        const QSignalBlocker quietUnit(unit_);
        if (page_.paper == Paper::Column && chosen<LengthUnit>(unit_) == LengthUnit::Pixels)
            choose(unit_, LengthUnit::Centimetres);
        else if (page_.paper == Paper::Custom)
            choose(unit_, page_.printedSize.value_or(TypedSize()).unit);
        showSize();
    });
    connect(unit_, &QComboBox::currentIndexChanged, this, [this] {
        showSize();
        if (page_.paper == Paper::Custom)
            readSize();
    });
}

void PageForm::showSize() {
    const LengthUnit unit = chosen<LengthUnit>(unit_);
    const bool isInPixels = unit == LengthUnit::Pixels;
    const QSizeF size = page_.inches() * unitsPerInch(unit, page_.dpi);
    for (const auto& [side, length] : {std::pair(width_, size.width()), {height_, size.height()}}) {
        const QSignalBlocker quiet(side);
        side->setDecimals(isInPixels ? 0 : 2);
        side->setRange(isInPixels ? 1 : 0.01, isInPixels ? limits::imageSide : 9'999);
        side->setValue(length);
    }
    emit changed();
}

void PageForm::readSize() {
    const QSignalBlocker quietPaper(paper_);
    const bool wasForPrint = page_.isForPrint();
    page_.paper = Paper::Custom;
    choose(paper_, page_.paper);
    page_.printedSize.reset();
    const QSizeF size(width_->value(), height_->value());
    if (const auto unit = chosen<LengthUnit>(unit_); unit == LengthUnit::Pixels)
        page_.customSize = size.toSize();
    else
        page_.printedSize = {size, unit};
    if (page_.printedSize && !wasForPrint) {
        const QSignalBlocker quietDpi(dpi_);
        dpi_->setValue(page_.dpi = usualDpi(Paper::Column));
    }
    emit changed();
}

Page PageForm::page() const {
    Page page = page_;
    page.fontFamily = font_->currentIndex() > 0 ? font_->currentText() : QString();
    page.palette = chosen<Palette>(palette_);
    page.typePoints = typeSize_->value() > 0
                          ? std::optional(std::max(Page::leastPoints, typeSize_->value()))
                          : std::nullopt;
    page.showsRules = rules_->isChecked();
    page.mayBeTrimmed = page.paper == Paper::Slide;
    page.showsLegend = legend_->isChecked();
    page.showsCount = count_->isChecked();
    page.showsCellText = cellText_->isChecked();
    page.isTransparent = transparent_->isChecked();
    page.answers.areHidden = !answers_->isChecked();
    return page;
}

void PageForm::setPictorial(bool isPictorial) {
    for (QWidget* field :
         std::initializer_list<QWidget*>{paper_, width_, height_, unit_, typeSize_, rules_, dpi_,
                                         font_, palette_, legend_, count_, cellText_, transparent_})
        field->setEnabled(isPictorial);
}

void PageForm::offerMapWords(bool hasCells, bool hasCount) {
    cellText_->setVisible(hasCells);
    count_->setVisible(hasCount);
}

void PageForm::keepAnswersHidden() {
    answers_->setChecked(false);
    answers_->setEnabled(false);
}

} // namespace caniwin
