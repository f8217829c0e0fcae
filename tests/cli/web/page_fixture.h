#pragma once

#include "core/lesson/lesson.h"
#include "tests/cli/web/browser.h"
#include "tests/support/files.h"

#include <QTemporaryDir>
#include <QTest>

#include <map>

namespace caniwin::test {

/// Exports lessons and opens them, for a test class whose every test runs in each browser.
class PageFixture : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isFirefox");
        QTest::newRow("Chromium") << false;
        QTest::newRow("Firefox") << true;
    }
    void initTestCase() { CANIWIN_NEEDS_UNIX("browsers"); }
    void init() {
        QFETCH_GLOBAL(const bool, isFirefox);
        const auto engine = isFirefox ? Browser::Engine::Firefox : Browser::Engine::Chromium;
        browser_ = &browsers_.try_emplace(engine, engine).first->second;
    }
    void cleanup() {
        const QStringList complaints = browser_->takeComplaints();
        QVERIFY2(complaints.isEmpty(), qPrintable(complaints.join(u'\n')));
    }
    void cleanupTestCase() { browsers_.clear(); }

protected:
    using Device = Browser::Device;

    static Slide slideOf(const Rules& rules, Layout layout, const Picks& picks = {}) {
        Slide slide;
        slide.rules = rules;
        slide.layout = layout;
        slide.line = picks;
        slide.played = picks.size();
        return slide;
    }

    /// To `page_`. The second browser gets the first one's file.
    Run exportFile(const QString& lesson) {
        auto& [page, run] = exported_[contentsOf(lesson)];
        if (!QFile::exists(page)) {
            page = folder_.filePath(QString("%1.html").arg(++exports_));
            run = runCli({"export", "lesson", lesson, "-o", page});
        }
        page_ = page;
        return run;
    }
    Run exportDeck(const Deck& deck) {
        saveDeck(folder_.filePath("lesson.caniwin"), deck);
        return exportFile(folder_.filePath("lesson.caniwin"));
    }

    void goTo(std::size_t slide) {
        browser_->evaluate(QString("contents.selectedIndex = %1; contents.onchange()").arg(slide));
    }
    void pick(const Rules& rules, int number) {
        browser_->press(".tiles button", static_cast<int>(*rules.pool().indexOf(number)));
    }
    Picks picksOnBoard() {
        Picks picks;
        for (const auto& pick :
             browser_->evaluate("$$('.bar span').map((each) => Number(each.textContent))")
                 .toArray())
            picks.push_back(pick.toInt());
        return picks;
    }

    QTemporaryDir folder_;
    std::map<Browser::Engine, Browser> browsers_;
    Browser* browser_ = nullptr;
    QString page_;

private:
    std::map<QByteArray, std::pair<QString, Run>> exported_;
    int exports_ = 0;
};

} // namespace caniwin::test
