#include "ui/views/marking/rights_question.h"

#include "core/io/text.h"
#include "ui/widgets/questions.h"

namespace caniwin {

std::optional<Rights> rightsToRunWith(QWidget* parent) {
    std::optional<QString> reason;
    if (!attempt(parent, [&reason] { reason = whyConfinementFails(); }))
        return std::nullopt;
    if (!reason)
        return Rights::Confined;
    const QString risk = translate(
        "Class", "The code would run with your own rights: it could read, change and send "
                 "whatever you can. Run only code that you trust.");
    if (ask(parent, *reason + "\n\n" + risk,
            {{QMessageBox::Cancel, {}},
             {QMessageBox::Yes, translate("Class", "&Run it with my rights")}}) != QMessageBox::Yes)
        return std::nullopt;
    return Rights::Users;
}

} // namespace caniwin
