#include "core/grade/source/source_file.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QStringEncoder>
#include <QTest>

namespace caniwin {

class SourceFileTest : public QObject {
    Q_OBJECT

private slots:
    void runsCppThatWasSavedAsUtf16() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("solution.cpp");
        test::putContents(path, QStringEncoder(QStringConverter::Utf16LE)(
                                    u"\uFEFF// café\r\nstruct Solution {\r\n"
                                    "bool canIWin(int max, int total) { return total <= max; }};"));
        const WrappedSource source(ownFilesOf(path), test::rightsHere);
        QCOMPARE(test::run(source.program().path, {}, "2\n4 6\n4 3\n").out, "0\n1\n");
    }
};

CANIWIN_TEST(SourceFileTest)

} // namespace caniwin

#include "source_file_test.moc"
