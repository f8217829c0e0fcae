#include "ui/document/loan.h"

#include "ui/document/document.h"

namespace caniwin {

Loan& Loan::operator=(Loan&& other) noexcept {
    std::swap(document_, other.document_);
    std::swap(policy_, other.policy_);
    return *this;
}

void Loan::show(const Slide& slide, GradedCells graded) const {
    if (isOn())
        document_->show(slide, std::move(graded));
}

void Loan::end() const {
    if (isOn())
        document_->takeBack();
}

} // namespace caniwin
