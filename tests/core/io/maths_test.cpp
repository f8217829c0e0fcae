#include "core/base/random.h"
#include "core/io/maths.h"
#include "tests/support/registry.h"

#include <QTest>

namespace caniwin {

class MathsTest : public QObject {
    Q_OBJECT

    static QString html(const QString& typed) {
        return htmlOfSetText(setMaths(typed)).replace(QChar::Nbsp, '~');
    }

private slots:
    void formulasAreSet() {
        QCOMPARE(html("$n+1-x$"), "<i>n</i>~+~1~−~<i>x</i>");
        QCOMPARE(html("$2^n$ masks"), "2<sup><i>n</i></sup> masks");
        QCOMPARE(html("$-a_{i+1}$"), "−<i>a</i><sub><i>i</i></sub><sub>+1</sub>");
        QCOMPARE(html(R"($T \bmod (n + 1) \le 0$)"), "<i>T</i>~mod~(<i>n</i>~+~1)~≤~0");
        QCOMPARE(html(R"($\log_2 n < \Omega\alpha$)"), "log<sub>2</sub>~<i>n</i>~&lt;~Ω<i>α</i>");
        QCOMPARE(html(R"($\{1,\ldots,n\} \text{ is <b>}$)"), "{1,~…,~<i>n</i>} is &lt;b&gt;");
        QCOMPARE(plainOfSetText(setMaths("$2^{n-1}x_i$")), "2^(n−1)x_i");
    }

    void moneyIsNoFormula() {
        for (const char* typed : {"$5 or $6", "$ n$", "$n $", "$5-$6", "$$", "a $\nb$"}) {
            QCOMPARE(setMaths(typed), typed);
            QVERIFY(!mathsWarning(typed));
        }
        QCOMPARE(setMaths(R"(\$n\$)"), "$n$");
        QCOMPARE(html("$6, **$x$** or $$y$$"), "$6, **<i>x</i>** or <i>y</i>");
    }

    void whatCannotBeSetShowsAsTypedAndIsNamed() {
        for (const char* typed :
             {R"($\frac{a}{b}$)", "$a^$", "${a$", "$a}$", "$2^{2^n}$", R"($\text$)"}) {
            QCOMPARE(setMaths(typed), typed);
            QVERIFY2(mathsWarning(typed).value_or("").contains(typed), typed);
        }
    }

    void aFormulaIsEitherSetOrWarnedOf() {
        const QStringList pieces{"a",    "1",      "^",   "_", "{", "}",
                                 "\\le", "\\text", "\\x", " ", "-", "<"};
        Random random(32);
        for (int round = 0; round < 3'000; ++round) {
            QString typed = "$n";
            for (int count = random.between(0, 8); count > 0; --count)
                typed += random.oneOf(pieces);
            typed += " 1$";
            QVERIFY2(mathsWarning(typed).has_value() == (setMaths(typed) == typed),
                     qPrintable(typed));
        }
    }
};

CANIWIN_TEST(MathsTest)

} // namespace caniwin

#include "maths_test.moc"
