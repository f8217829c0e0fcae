#pragma once

#include "core/grade/report.h"

namespace caniwin {

enum class Mark : std::uint8_t { Passes, Fails, NotGraded };

Mark markOf(const GradeReport& report);
/// "passes", "fails", "not graded".
QString markText(Mark mark);

/// What is wrong in a few words, the known mistakes first, and how many games were tried.
QString troubleText(const GradeReport& report);
/// The same in a word or two, for a solution that fails.
QString briefTrouble(const GradeReport& report);

/// "3 of 5 solutions pass."
QString classHeadline(const ClassReport& marked);

struct Tally {
    QString trouble;
    int solutions = 0;
};
/// Known mistakes, and ways of failing, with the commonest first.
std::vector<Tally> commonestTroubles(const ClassReport& marked);

/// The table, the notes and the commonest mistakes, in lines.
QString classText(const ClassReport& marked);
/// Excel takes a file for UTF-8 only if it starts with a byte-order mark.
enum class CsvReader : std::uint8_t { Any, Excel };
QByteArray classCsv(const ClassReport& marked, CsvReader reader = CsvReader::Any);
/// Whether any release wrote it.
bool isClassCsv(const QByteArray& bytes);

} // namespace caniwin
