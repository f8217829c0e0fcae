#pragma once

#include "tests/cli/web/page_fixture.h"

namespace caniwin::test {

/// A short course, and what a student does and sees on its page.
class StudentFixture : public PageFixture {
protected:
    static Slide taskSlide(ExerciseKind kind, const Rules& rules, const QString& title) {
        Slide slide = slideOf(rules, Layout::Board);
        slide.task = kind;
        slide.title = title;
        return slide;
    }

    static Deck course() {
        Deck deck{"A course",
                  {slideOf(Rules::ordinary(10, 40), Layout::Board),
                   taskSlide(ExerciseKind::MarkTree, Rules::ordinary(3, 5), "Tree"),
                   taskSlide(ExerciseKind::WhoWins, Rules::ordinary(4, 10), "Who"),
                   taskSlide(ExerciseKind::WinningPick, Rules::ordinary(4, 6), "Pick"),
                   taskSlide(ExerciseKind::Play, Rules::ordinary(4, 6), "Play")}};
        deck.slides[0].title = "Warm up";
        deck.slides[0].labels = {{5, "the <b>middle"}};
        deck.slides[1].labels = {{Picks{2}, "Start here"}};
        return deck;
    }

    void open(const Deck& deck, Device device) {
        QCOMPARE(exportDeck(deck).err, "");
        browser_->open(page_, device);
    }
    /// In place of the exported page.
    void openWritten(const QString& html, Device device) {
        test::putContents(folder_.filePath("written.html"), html.toUtf8());
        browser_->open(folder_.filePath("written.html"), device);
    }
    QString html() const { return QString::fromUtf8(test::contentsOf(page_)); }

    bool holds(const QString& condition) { return browser_->evaluate(condition).toBool(); }
    /// Of all that match and show, with | between.
    QString said(const QString& selector) {
        return browser_
            ->evaluate(QString("$$(`%1`).map((each) => each.textContent).join('|')").arg(selector))
            .toString();
    }
    /// The lines of text in the pictures that show.
    QStringList drawn(const QString& within = ".sheet") {
        return browser_
            ->evaluate(
                QString("$$('%1 svg').flatMap((svg) => [...document.querySelectorAll("
                        "svg.firstChild.href.baseVal + ' text')].map((each) => each.textContent))")
                    .arg(within))
            .toVariant()
            .toStringList();
    }
    bool isInView(const QString& selector) {
        return holds(
            QString("const box = $(`%1`).getBoundingClientRect(); box.height > 0 && box.top >= 0 "
                    "&& box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth")
                .arg(selector));
    }
    void type(const QStringList& keys) {
        for (const QString& key : keys)
            browser_->pressKey(key);
    }
    /// The lesson takes the place of the written page, which the student then comes back to.
    void reopenAs(const Deck& deck) {
        exportDeck(deck);
        test::putContents(folder_.filePath("written.html"), html().toUtf8());
        browser_->reopen();
    }
    /// As the summary has them, with | between.
    QString results() {
        return browser_
            ->evaluate("[...summary.querySelectorAll('.result')].map((each) => "
                       "each.className.slice(10)).join('|')")
            .toString();
    }
    void waitUntil(const QString& condition) {
        browser_->evaluate(
            QString(
                "new Promise(function look(done) { (%1) ? done() : setTimeout(look, 20, done); })")
                .arg(condition));
    }
    void goBack() {
        browser_->evaluate("new Promise((done) => { addEventListener('popstate', () => done(), "
                           "{once: true}); history.back(); })");
    }
};

} // namespace caniwin::test
