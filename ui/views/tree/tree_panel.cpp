#include "ui/views/tree/tree_panel.h"

#include "core/analysis/tree/tree_wording.h"
#include "core/io/parse.h"
#include "ui/views/tree/tree_canvas.h"
#include "ui/views/tree/tree_outline.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/folding_row.h"
#include "ui/widgets/legend_row.h"
#include "ui/widgets/more_button.h"

#include <QLineEdit>
#include <QStackedLayout>

namespace caniwin {
namespace {

QString rootText(const std::optional<Picks>& root) {
    if (!root)
        return {};
    return root->empty() ? "start" : joined(*root, ", ");
}

std::optional<Picks> parseRoot(QString text) {
    text = text.replace("→", " ").replace("->", " ").trimmed();
    if (text.isEmpty())
        return std::nullopt;
    if (text.compare("start", Qt::CaseInsensitive) == 0)
        return Picks();
    return parseNumbers(text, translate("Tree", "the root"));
}

} // namespace

TreePanel::TreePanel(Document& document)
    : Panel(document, Tab::Tree), shown_(new ShownTree(document, this)),
      canvas_(new TreeCanvas(*shown_)), outline_(new TreeOutline(*shown_)),
      views_(new QStackedLayout),
      legend_(new LegendRow(document.style(),
                            [this] {
                                return shown_->tree() ? treeLegend(*shown_->tree())
                                                      : std::vector<LegendItem>();
                            })),
      summary_(named("treeSummary", makeLabel())) {
    setObjectName("treePanel");
    setAccessibleName(tr("Game tree"));
    addNodeActions();
    addZoomActions();
    summary_->setMinimumWidth(1);

    QVBoxLayout* layout = makePanelLayout(this);
    layout->setSpacing(3);
    layout->addWidget(makeControlRow(makeControls()));
    layout->addLayout(views_, 1);
    QWidget* buttons = makeControlRow(makeRow({repeats_, revealButton_}));
    buttons->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    layout->addLayout(makeRow({legend_, summary_, buttons}));
    views_->addWidget(canvas_);
    views_->addWidget(outline_);

    connect(shown_, &ShownTree::changed, this, &TreePanel::showState);
    connect(&document, &Document::styleChanged, this, &TreePanel::showState);
    showState();
}

TreePanel::~TreePanel() {
    // A field that loses the focus as its parent goes would still report what was typed in it.
    for (const QWidget* field : findChildren<QWidget*>())
        field->disconnect(this);
}

void TreePanel::addNodeActions() {
    const auto add = [this](const char* name, const QString& text, const QList<QKeySequence>& keys,
                            const std::function<void(Picks)>& act) {
        QAction* action = makeAction(this, name, text);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, [this, act] {
            act(shown_->tree() ? shown_->tree()->picksTo(shown_->current()) : shown_->root());
        });
        canvas_->addAction(action);
        outline_->addAction(action);
        return action;
    };
    add("treeToBoard", tr("Put on the &board"), {Qt::Key_Return, Qt::Key_Enter},
        [this](const Picks& picks) { document().game().show(picks); });
    reveal_ = add("treeRevealNode", tr("&Reveal the answer"), {Qt::Key_R},
                  [this](const Picks& picks) { document().reveal(picks); });
    add("treeRootHere", tr("Make this the roo&t"), {Qt::Key_T},
        [this](const Picks& picks) { shown_->setRoot(picks); });
    add("treeRootUp", tr("Move the root &up a pick"), {Qt::Key_Backspace}, [this](const Picks&) {
        Picks root = shown_->root();
        if (root.empty())
            return;
        root.pop_back();
        shown_->setRoot(root);
    });
    add("treeFollowBoard", tr("Let the root &follow the board"), {Qt::Key_B},
        [this](const Picks&) { shown_->setRoot(std::nullopt); });
    addCommand(canvas_, "treeLabel", tr("&Label…"), {}, [this] {
        if (shown_->tree())
            canvas_->writeLabel(shown_->tree()->picksTo(shown_->current()));
    });
    canvas_->setContextMenuPolicy(Qt::ActionsContextMenu);
    outline_->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void TreePanel::addZoomActions() {
    const auto add = [this](const char* name, const QString& text, Icon icon,
                            const QKeySequence& key, const std::function<void()>& act) {
        QAction* action = addCommand(canvas_, name, text, key, act);
        action->setIcon(iconOf(icon));
        action->setShortcutContext(Qt::WidgetShortcut);
        return action;
    };
    zoomIn_ = add("treeZoomIn", tr("Zoom in"), Icon::ZoomIn, Qt::Key_Plus,
                  [this] { canvas_->zoom(TreeCanvas::zoomStep); });
    zoomIn_->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    zoomOut_ = add("treeZoomOut", tr("Zoom out"), Icon::ZoomOut, Qt::Key_Minus,
                   [this] { canvas_->zoom(1 / TreeCanvas::zoomStep); });
    fit_ = add("treeFit", tr("Fit the tree"), Icon::Fit, Qt::Key_F, [this] { canvas_->fit(); });
}

QLayout* TreePanel::makeControls() {
    form_ = makeChoice("treeForm", tr("Form of the tree"), {});
    for (const auto& [form, name] : namesOf(TreeForm{}))
        form_->addItem(formTitle(form), static_cast<int>(form));
    connect(form_, &QComboBox::activated, this,
            [this] { shown_->setForm(chosen<TreeForm>(form_)); });

    root_ = makeNamed<QLineEdit>("treeRoot", tr("Root of the tree"));
    root_->setPlaceholderText(tr("Root"));
    root_->setToolTip(tr("Type picks such as 3, 8, or \"start\". Empty follows the board.",
                         "“start” stays English"));
    root_->setClearButtonEnabled(true);
    root_->setMinimumWidth(48);
    // On a narrow screen it gives way before any label is cut.
    root_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    root_->setMaximumWidth(150);
    connect(root_, &QLineEdit::editingFinished, this, &TreePanel::takeTypedRoot);
    connect(root_, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty())
            takeTypedRoot();
    });

    QSpinBox* depth = makeNumberField("treeDepth", tr("Depth to expand to"), 1, limits::poolSize);
    setWordsAround(depth, tr("depth %1", "in a field after the button Expand to"));
    depth->setValue(2);
    using limits::treeNodes;
    QToolButton* expand =
        makeButton("treeExpand", tr("Expand to", "before “depth 2”"),
                   translate("Tree", "Show every node to this depth, up to %n nodes",
                             "Show every node to this depth, up to %n node", treeNodes));
    const auto expandToDepth = [this, depth] { shown_->expandToDepth(depth->value()); };
    connect(expand, &QToolButton::clicked, this, [depth, expandToDepth] {
        depth->interpretText();
        expandToDepth();
    });
    connect(depth, &QSpinBox::valueChanged, this, expandToDepth);

    masks_ = makeSwitch("treeMasks", tr("Masks"), tr("Show each node's used numbers as a bitmask"),
                        &TreeState::showsMasks);
    QToolButton* asOutline = makeSwitch("treeAsOutline", tr("Outline"),
                                        tr("Show the tree as rows of text"), &TreeState::isOutline);
    connect(asOutline, &QToolButton::clicked, this,
            [this] { outline_->scrollTo(outline_->currentIndex()); });
    repeats_ = makeSwitch("treeRepeats", tr("Repeats"),
                          tr("Give a letter to each position that several orders of picks lead to"),
                          &TreeState::marksRepeats);
    revealButton_ = makeRevealButton("treeReveal", tr("Reveal the marked node's answer (R)"));
    connect(revealButton_, &QToolButton::clicked, reveal_, &QAction::trigger);

    QWidget* part = makeGroup({root_, expand, depth});
    QWidget* look = makeGroup({masks_, asOutline, makeActionButton(zoomOut_),
                               makeActionButton(zoomIn_), makeActionButton(fit_)});
    more_ = new MoreButton("treeMore", tr("Show the tree's root, depth, masks, outline and zoom"),
                           {part, look, repeats_});
    QHBoxLayout* what = makeRow({form_, part, nullptr});
    what->setStretchFactor(part, 100);
    auto* row = new FoldingRow(what, makeRow({nullptr, look, more_}), "3, 8, 10, 2, 5, 7");
    connect(more_, &QToolButton::toggled, this, [row] { row->foldAgain(); });
    return row;
}

QToolButton* TreePanel::makeSwitch(const char* name, const QString& label, const QString& tip,
                                   bool TreeState::*option) {
    QToolButton* button = makeToggle(name, label, tip);
    connect(button, &QToolButton::clicked, this, [this, option](bool isOn) {
        TreeState state = document().tree();
        state.*option = isOn;
        document().setTree(state);
    });
    const auto follow = [=, this] { button->setChecked(document().tree().*option); };
    connect(&document(), &Document::treeChanged, button, follow);
    follow();
    return button;
}

void TreePanel::takeTypedRoot() {
    try {
        shown_->setRoot(parseRoot(root_->text()));
        root_->setModified(false);
        showState();
    } catch (const Error& error) {
        summary_->setText(phrase(tr("Not a root: %1"), error.what()));
        setRole(summary_, TextRole::Problem);
    }
}

void TreePanel::showState() {
    const TreeState& state = document().tree();

    const GameTreePtr& tree = shown_->tree();
    choose(form_, state.form);
    // A pick by the computer must not wipe what is being typed.
    if (!root_->hasFocus() || !root_->isModified())
        root_->setText(rootText(state.root));
    more_->setInUse(state.root || state.showsMasks || state.isOutline || state.marksRepeats);
    repeats_->setEnabled(state.form != TreeForm::Merged);
    masks_->setEnabled(hasMasks(document().game().rules()));

    // With no tree, the canvas says why.
    QWidget* view = state.isOutline && tree ? static_cast<QWidget*>(outline_) : canvas_;
    views_->setCurrentWidget(view);
    setFocusProxy(view);
    for (QAction* action : {zoomOut_, zoomIn_, fit_})
        action->setEnabled(!state.isOutline);
    reveal_->setVisible(!revealButton_->isHidden());
    if (tree && tree->form() != state.form)
        summary_->setText(tr("The strategy is hidden with the answers"));
    else
        summary_->setText(tree ? treeSummary(*tree) : QString());
    setRole(summary_, tree && tree->isCutShort() ? TextRole::Problem : TextRole::Muted);
    // A count may be just what the class is being asked.
    summary_->setHidden(!document().showsControls() && tree && !tree->isCutShort() &&
                        tree->form() == state.form);
    legend_->setVisible(!state.isOutline);
    legend_->updateGeometry();
    legend_->update();
}

} // namespace caniwin
