#pragma once

#include "core/lesson/slide.h"

#include <functional>
#include <memory>

namespace caniwin {

class Document;

/// What the views allow while they are lent. The lesson is never edited then.
struct LoanPolicy {
    /// While a score is kept.
    bool locksAnswers = false;
    /// In front of a class, panels show no controls and nothing private.
    bool showsControls = true;
    /// A slide's task is asked, and not only offered.
    bool asksTask = false;
    bool endsAtEscape = false;
    /// Not where all of it would be hidden.
    bool showsMap = true;
    /// However the loan ends, these are called before and after the user's slide comes back.
    std::function<void()> onRecall = [] {};
    std::function<void()> onReturn = [] {};
};

/// The use of the views, until this is destroyed or they are wanted for something else.
class Loan {
public:
    Loan() = default;
    Loan(Document& document, const std::shared_ptr<const LoanPolicy>& policy)
        : document_(&document), policy_(policy) {}
    Loan(Loan&&) noexcept = default;
    Loan& operator=(Loan&& other) noexcept;
    ~Loan() { end(); }

    bool isOn() const { return !policy_.expired(); }
    /// Once the loan is over these do nothing, so a result that comes late needs no check.
    void show(const Slide& slide, GradedCells graded = {}) const;
    void end() const;

private:
    Document* document_ = nullptr;
    std::weak_ptr<const LoanPolicy> policy_;
};

} // namespace caniwin
