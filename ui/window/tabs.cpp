#include "ui/window/tabs.h"

#include "core/io/text.h"
#include "ui/views/algorithms/algorithms_panel.h"
#include "ui/views/cases/cases_panel.h"
#include "ui/views/charts/charts_panel.h"
#include "ui/views/notes/notes_panel.h"
#include "ui/views/review/review_panel.h"
#include "ui/views/tree/tree_panel.h"
#include "ui/views/why/why_panel.h"

namespace caniwin {

namespace {

template <class Kind>
Panel* makeTab(Document& document) {
    return new Kind(document);
}

} // namespace

const std::vector<TabKind>& tabKinds() {
    static const std::vector<TabKind> kinds{
        {Tab::Tree, translatable("Tabs", "Tree"), makeTab<TreePanel>},
        {Tab::Why, translatable("Tabs", "Why"), makeTab<WhyPanel>},
        {Tab::Charts, translatable("Tabs", "Charts"), makeTab<ChartsPanel>},
        {Tab::Algorithms, translatable("Tabs", "Algorithms"), makeTab<AlgorithmsPanel>},
        {Tab::Review, translatable("Tabs", "Review"), makeTab<ReviewPanel>},
        {Tab::Cases, translatable("Tabs", "Cases"), makeTab<CasesPanel>},
        {Tab::Notes, translatable("Tabs", "Notes"), makeTab<NotesPanel>}};
    return kinds;
}

QString tabTitle(Tab tab) {
    return translate("Tabs", std::ranges::find(tabKinds(), tab, &TabKind::tab)->title);
}

} // namespace caniwin
