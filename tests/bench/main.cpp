#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <cstdio>
#include <limits>
#include <map>
#include <vector>

namespace {

/// Prints the usual table, then the ratios that docs/performance.md reports.
class RatioReporter : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs)
            if (run.run_type == Run::RT_Iteration || run.aggregate_name == "median")
                times_[QString::fromStdString(run.run_name.function_name)] =
                    run.GetAdjustedRealTime();
    }

    void Finalize() override {
        constexpr auto unit = "cell-26-250";
        const std::vector<std::pair<const char*, const char*>> rows{
            {"map-20", "map-20"},     {unit, unit},
            {"map-28", unit},         {"cell-32-400", unit},
            {"judge-50", "judge-50"}, {"picks-20", "map-20"},
            {"2-copies-12", unit},    {"4-copies-8", unit},
            {"2-copies-picks", unit}, {"2-copies-16", unit}};
        std::printf("\nHow many times faster the sweep is\n%-15s %-13s %12s %12s %12s\n", "work",
                    "baseline's", "memo-array", "on 1 thread", "marking");
        for (const auto& [work, against] : rows) {
            const QString ours = work;
            const QString theirs = against;
            std::printf("%-15s %-13s %12.1f %12.1f %12.1f\n", work, against,
                        ratio(theirs + "/memo-array", ours + "/sweep"),
                        ratio(theirs + "/memo-array", ours + "/sweep-1-thread"),
                        ratio(theirs + "/marking", ours + "/sweep"));
        }
    }

private:
    /// Not a number if a filter left either out.
    double ratio(const QString& slow, const QString& fast) const {
        if (!times_.contains(slow) || !times_.contains(fast))
            return std::numeric_limits<double>::quiet_NaN();
        return times_.at(slow) / times_.at(fast);
    }

    std::map<QString, double> times_;
};

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QCoreApplication::setOrganizationName("caniwin-bench");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return 0;
}
