export { CareloopError } from "./common/errors.js";
export type { ConfigInput as Configuration } from "./config/config.js";
export type { ChannelKind, Page, PageResult, PagingChannel } from "./duty/paging/channel.js";
export { type Careloop, type CareloopOptions, createCareloop } from "./embedding/careloop.js";
export type { Classifier, Opinion } from "./embedding/classifiers.js";
export type { Executor, ExecutorStep } from "./embedding/executors.js";
