import start from "../pkg/worker.js";

start();
