/**
 * A Vitest reporter that prints `N passed, N failed`. A skipped test counts as failed, and so does
 * each error outside a test: in loading a file, in a hook, or unhandled.
 */
export default class SummaryReporter {
  onTestRunEnd(modules, unhandledErrors) {
    const tests = modules.flatMap((module) => [...module.children.allTests()]);
    const suites = modules.flatMap((module) => [module, ...module.children.allSuites()]);
    const errors = [...unhandledErrors, ...suites.flatMap((suite) => suite.errors())];
    const passedCount = tests.filter((test) => test.result().state === "passed").length;
    const failedCount = tests.length - passedCount + errors.length;
    console.log(`${passedCount} passed, ${failedCount} failed`);
    if (failedCount > 0) process.exitCode = 1;
  }
}
