#pragma once

#include <cstddef>
#include <cstdint>

/// Every limit that a user can run into. docs/command-line.md lists the general ones.
namespace caniwin::limits {

inline constexpr int poolSize = 36;
inline constexpr int listedNumber = 1'000;
inline constexpr int copies = 100;
inline constexpr int total = 1'000'000'000;
inline constexpr int totalWithUnlimitedCopies = 1'000'000;
inline constexpr int threads = 1'024;
inline constexpr std::size_t mapCells = 1'000'000;
inline constexpr std::size_t cases = 1'000'000;
inline constexpr std::size_t caseFileBytes = std::size_t{64} << 20;
inline constexpr std::size_t lessonFileBytes = std::size_t{8} << 20;
inline constexpr std::size_t slides = 200;
inline constexpr std::size_t reportFileBytes = std::size_t{32} << 20;
inline constexpr std::size_t sourceFileBytes = std::size_t{16} << 20;
inline constexpr std::uint64_t solutionMemory = std::uint64_t{2} << 30;
inline constexpr std::uint64_t leastSolutionMemory = std::uint64_t{512} << 20;
inline constexpr std::uint64_t solutionStack = std::uint64_t{64} << 20;
inline constexpr std::uint64_t solutionFolderBytes = std::uint64_t{256} << 20;
inline constexpr int solutionThreads = 256;
inline constexpr std::size_t filesGivenToASolution = 2'000;
inline constexpr std::int64_t bytesGivenToASolution = std::int64_t{64} << 20;
inline constexpr std::size_t classSize = 1'000;
/// Files and folders that are searched, and files that each hold a solution.
inline constexpr std::size_t entriesOfAStudent = 20'000;
inline constexpr std::size_t attemptsOfAStudent = 8;
inline constexpr int imageSide = 16'384;
inline constexpr int conditionLength = 1'000;
/// On one slide or figure.
inline constexpr std::size_t labels = 100;
inline constexpr int labelLength = 1'000;
inline constexpr std::size_t treeNodes = 5'000;
/// Only the merged form has more edges than nodes.
inline constexpr std::size_t treeEdges = 25'000;
/// In pixels. The clipboard converts an image on the interface thread.
inline constexpr int copiedImageSide = 4'096;
inline constexpr int worksheetExercises = 40;
inline constexpr int worksheetVersions = 26;
/// Of a task's tree of picks or of calls. The whole tree of four numbers has 65 nodes.
inline constexpr std::size_t taskTreeNodes = 65;
inline constexpr int taskTreeDepth = 6;
inline constexpr std::size_t taskMemoEntries = 32;
/// Of a game that a web page plays: its open positions, or with unlimited copies what is needed.
inline constexpr std::size_t playablePositions = std::size_t{1} << 20;
inline constexpr int playableWithUnlimitedCopies = 2'000;
inline constexpr std::size_t traceSteps = 250'000;
/// Calls, or masks and reads: of a run that is only counted, and of one in the engines' chart.
inline constexpr std::int64_t countedWork = 10'000'000'000;
inline constexpr std::int64_t comparedWork = 5'000'000;

} // namespace caniwin::limits
