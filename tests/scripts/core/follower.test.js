import assert from "node:assert/strict";
import { test } from "node:test";
import { Follower } from "../../../web/static/core/follower.js";

function following({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const [asked, replies] = [[], []];
  const follower = new Follower({
    ask: (question, { signal }) => new Promise((end) => asked.push({ question, signal, end })),
    keyOf: String,
    onReply: () => replies.push(follower.reply),
    onProgress: () => {},
  });
  const pass = async (time = 0) => {
    mock.timers.tick(time);
    await new Promise(setImmediate);
  };
  return { follower, asked, replies, pass };
}

test("an answer to an earlier question is dropped, and only the latest is asked next", async (t) => {
  const { follower, asked, replies, pass } = following(t);
  for (const question of ["a", "b", "c"]) {
    follower.follow(question);
    await pass(1);
  }
  asked[0].end({ result: "A" });
  await pass();
  assert.deepEqual([follower.reply.status, follower.reply.last, replies], ["waiting", null, []]);
  asked[1].end({ result: "C" });
  await pass();
  assert.deepEqual([asked[1].question, follower.reply.result], ["c", "C"]);
});

test("a result is withdrawn at once, even while the typing goes on", async (t) => {
  const { follower, asked, pass } = following(t);
  follower.follow("a");
  await pass(1);
  asked[0].end({ result: "A" });
  await pass();
  follower.follow("a");
  assert.equal(follower.reply.result, "A");
  follower.follow("b", 250);
  await pass(200);
  assert.deepEqual([follower.reply.result, follower.reply.last, asked.length], [null, "A", 1]);
});

test("a slow job is cancelled for a new question, and a failed one can be asked again", async (t) => {
  const { follower, asked, pass } = following(t);
  follower.follow("a");
  await pass(1);
  await pass(1000);
  follower.follow("b");
  assert.ok(asked[0].signal.aborted);
  asked[0].end({ fault: "cancelled" });
  await pass(1);
  asked[1].end({ fault: "down" });
  await pass();
  assert.equal(follower.reply.fault, "down");
  follower.retry();
  await pass(1);
  assert.equal(asked[2].question, "b");
});
