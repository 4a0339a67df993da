- part: hw5 1a
  style: block conditioning formula, numerical example at the end
  answer: |
    First the covariance: $\mathrm{Cov}(Y_x, Y_z) = \rho \sqrt{s}\sqrt{s} = \rho s$. So the pair is Gaussian with mean zero and covariance matrix

    $$\Sigma = \begin{pmatrix} s & \rho s \\ \rho s & s \end{pmatrix}.$$

    From lecture, conditioning a Gaussian on its second block gives another Gaussian, with

    $$\mathrm{E}[Y_x \mid Y_z = y] = \Sigma_{12}\Sigma_{22}^{-1} y = \rho s \cdot \frac{1}{s} \cdot y = \rho y$$

    $$\mathrm{Var}(Y_x \mid Y_z = y) = \Sigma_{11} - \Sigma_{12}\Sigma_{22}^{-1}\Sigma_{21} = s - \frac{\rho^2 s^2}{s} = s(1 - \rho^2)$$

    So the distribution is $N(\rho y,\ s(1-\rho^2))$.

    - $\rho = 1$: mean $y$, variance 0. Seeing one label tells us the other exactly.
    - $\rho \to 0$: it tends to the prior $N(0, s)$, so the observation is of no use and we predict 0.

    For a case in between, $s = 4$, $\rho = 0.5$, $y = 2$ gives $N(1, 3)$: the guess is shrunk halfway to zero and the variance only drops a little.
  right: |-
    s - \frac{\rho^2 s^2}{s}
  wrong: |-
    s - \frac{\rho s^2}{s}

- part: hw5 1a
  style: ratio of densities, own letters a, b and sigma squared
  answer: |
    I'll call the unknown label $a$ and the observed one $b$ (its value is $y$), and put $\sigma^2 = s$. For $|\rho| < 1$ the joint and marginal pdfs are

    $$f(a,b) = \frac{1}{2\pi\sigma^2\sqrt{1-\rho^2}} \exp\left(-\frac{a^2 - 2\rho ab + b^2}{2\sigma^2(1-\rho^2)}\right), \qquad f(b) = \frac{1}{\sqrt{2\pi\sigma^2}} \exp\left(-\frac{b^2}{2\sigma^2}\right).$$

    Complete the square in $a$:

    $$a^2 - 2\rho ab + b^2 = (a - \rho b)^2 + (1-\rho^2) b^2.$$

    The second piece gives exactly the exponential in $f(b)$, so it cancels when we divide:

    $$f(a | b) = \frac{f(a,b)}{f(b)} = \frac{1}{\sqrt{2\pi\sigma^2(1-\rho^2)}} \exp\left(-\frac{(a-\rho b)^2}{2\sigma^2(1-\rho^2)}\right).$$

    This is the pdf of a normal with mean $\rho b = \rho y$ and variance $\sigma^2(1-\rho^2) = s(1-\rho^2)$.

    At $\rho = 1$ there is no joint pdf, but then $\mathbb{V}[a-b] = 2\sigma^2 - 2\sigma^2 = 0$, so $a$ equals $b$ with probability one, in agreement with the formula. We predict $y$ with no uncertainty. As $\rho \to 0$ the mean goes to 0 and the variance to $s$, i.e. we are back at the prior and have learned nothing from $b$.
  right: |-
    (a - \rho b)^2 + (1-\rho^2) b^2
  wrong: |-
    (a - \rho b)^2 + (1+\rho^2) b^2

- part: hw5 1a
  style: independent residual, prose, total variance check
  answer: |
    The idea is to subtract off the part of $Y_x$ that $Y_z$ explains. Let $U = Y_x - \rho Y_z$ be the leftover. It is a linear combination of the labels, so $(U, Y_z)$ is jointly Gaussian with mean zero. Using $\mathrm{Cov}(Y_x, Y_z) = \rho s$,
    $$\mathrm{Cov}(U, Y_z) = \mathrm{Cov}(Y_x, Y_z) - \rho\,\mathrm{Var}(Y_z) = \rho s - \rho s = 0,$$
    and for jointly Gaussian variables uncorrelated means independent. Its variance is
    $$\mathrm{Var}(U) = \mathrm{Var}(Y_x) - 2\rho\,\mathrm{Cov}(Y_x, Y_z) + \rho^2\,\mathrm{Var}(Y_z) = s - 2\rho^2 s + \rho^2 s = (1-\rho^2)s.$$
    Now $Y_x = \rho Y_z + U$. Observing $Y_z$ fixes the first term and does nothing to the second, hence
    $$Y_x \mid Y_z = y \;\sim\; N\big(\rho y, (1-\rho^2)s\big).$$

    When $\rho = 1$ there is no leftover, and we can just copy $y$ and be certain. When $\rho \to 0$ everything is leftover, and the prediction falls back to the prior $N(0,s)$ whatever we saw.

    Check (law of total variance): $(1-\rho^2)s + \mathrm{Var}(\rho Y_z) = (1-\rho^2)s + \rho^2 s = s$, as it should be.
  right: |-
    \mathrm{Var}(Y_x) - 2\rho\,\mathrm{Cov}(Y_x, Y_z)
  wrong: |-
    \mathrm{Var}(Y_x) - \rho\,\mathrm{Cov}(Y_x, Y_z)

- part: hw5 1a
  style: precision matrix, test and train names, numbered steps
  answer: |
    Write $f_*$ for the test label and $f_1$ for the training label, observed to be $y$.

    1. Their Gram matrix is $K = s\begin{bmatrix} 1 & \rho \\ \rho & 1\end{bmatrix}$, with $\det K = s^2(1-\rho^2)$. Take $|\rho|<1$ for now.
    2. The precision matrix is
       $$\Lambda = K^{-1} = \frac{1}{s(1-\rho^2)}\begin{bmatrix} 1 & -\rho \\ -\rho & 1\end{bmatrix}.$$
    3. As a function of $f_*$, the log posterior is the log joint up to a constant:
       $$\log p(f_* | y) = -\tfrac12 \Lambda_{11} f_*^2 - \Lambda_{12}\, y f_* + \text{const}.$$
    4. That's a quadratic, so the posterior is $\mathcal{N}(\mu_*, v_*)$. Matching coefficients with $-\frac{f_*^2}{2v_*} + \frac{\mu_* f_*}{v_*}$,
       $$v_* = \frac{1}{\Lambda_{11}} = s(1-\rho^2), \qquad \mu_* = -\frac{\Lambda_{12}}{\Lambda_{11}}\, y = \rho y.$$

    **Perfect correlation.** Letting $\rho$ go to 1, the posterior collapses to a point mass at $y$. The test label is a copy of the training label and the error bars vanish.

    **No correlation.** As $\rho \to 0$ (e.g. faraway inputs under an RBF kernel) the posterior becomes the prior $\mathcal{N}(0, s)$, so the training point is ignored.
  right: |-
    \mu_* = -\frac{\Lambda_{12}}{\Lambda_{11}}\, y
  wrong: |-
    \mu_* = -\frac{\Lambda_{11}}{\Lambda_{12}}\, y

- part: hw5 1a
  style: builds the pair from two standard normals, extra case rho = -1
  answer: |
    A zero-mean Gaussian is determined by its covariances, so I can build the pair any way that gets them right. Take independent $\xi, \eta \sim N(0,1)$ and set
    $$Y_z = \sqrt{s}\,\xi, \qquad Y_x = \sqrt{s}\left(\rho\,\xi + \sqrt{1-\rho^2}\,\eta\right).$$
    This works: $\mathrm{Var}(Y_z) = s$, $\mathrm{Var}(Y_x) = s(\rho^2 + 1 - \rho^2) = s$, and $\mathrm{Cov}(Y_x,Y_z) = s\rho\,\mathrm{E}[\xi^2] = s\rho$, so $\mathrm{Corr}(Y_x,Y_z) = \rho$.

    Observing $Y_z = y$ is the same as observing $\xi = y/\sqrt{s}$, and $\eta$ is still standard normal. Plugging in,
    $$Y_x = \sqrt{s}\,\rho\,\frac{y}{\sqrt{s}} + \sqrt{s}\sqrt{1-\rho^2}\,\eta = \rho y + \sqrt{s(1-\rho^2)}\;\eta,$$
    so given the observation $Y_x \sim N(\rho y, s(1-\rho^2))$.

    | case | distribution | prediction |
    |---|---|---|
    | $\rho = 1$ | $N(y, 0)$ | exactly $y$, no uncertainty |
    | $\rho \to 0$ | $N(0, s)$ | the prior, $y$ tells us nothing |
    | $\rho = -1$ (not asked) | $N(-y, 0)$ | exactly $-y$ |
  right: |-
    \rho y + \sqrt{s(1-\rho^2)}\;\eta
  wrong: |-
    \rho y + s\sqrt{1-\rho^2}\;\eta

- part: hw5 1c
  style: three entries computed directly, then uses 1a
  answer: |
    We need two variances and one covariance.

    $$\mathrm{Var}(Y_x) = k_s(x,x) = k(x,x) + k(-x,x)$$

    $$\mathrm{Cov}(Y_x, Y_{-x}) = k_s(x,-x) = k(x,-x) + k(-x,-x)$$

    $$\mathrm{Var}(Y_{-x}) = k_s(-x,-x) = k(-x,-x) + k(x,-x)$$

    By symmetry $k(x,-x) = k(-x,x)$, and the assumption with $z = -x$ gives $k(-x,-x) = k(x,x)$. So all three are the same number, call it $v$ (positive, or the correlation isn't defined). Then

    $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{v}{\sqrt{v}\sqrt{v}} = 1.$$

    By 1a, two labels with the same variance and correlation 1 must be equal. That stays true after conditioning on training data, so $m(-x) = m(x)$. The predictive mean is an even function, mirror symmetric about the origin.
  right: |-
    k_s(-x,-x) = k(-x,-x) + k(x,-x)
  wrong: |-
    k_s(-x,-x) = k(-x,-x) + k(-x,-x)

- part: hw5 1c
  style: lemma that the kernel is even, representer form of the mean, RBF check
  answer: |
    **Lemma.** $k_s$ doesn't see the sign of either argument.

    *Proof.* For the first, $k_s(-x,z) = k(-x,z) + k(x,z) = k_s(x,z)$. For the second, the assumption and the symmetry of $k$ give $k_s(z,x) = k(z,x) + k(z,-x) = k(x,z) + k(-x,z) = k_s(x,z)$, so we can swap the arguments and use the first case. ∎

    Therefore
    $$\mathrm{Corr}(Y_x,Y_{-x}) = \frac{k_s(x,-x)}{\sqrt{k_s(x,x)\,k_s(-x,-x)}} = \frac{k_s(x,x)}{\sqrt{k_s(x,x)^2}} = 1.$$

    **Shape.** The predictive mean is $m(x) = \sum_{i=1}^n \alpha_i k_s(x,x_i)$, where the $\alpha_i$ depend only on the training set. By the lemma
    $$m(-x) = \sum_{i=1}^n \alpha_i k_s(-x,x_i) = \sum_{i=1}^n \alpha_i k_s(x,x_i) = m(x),$$
    so $m$ is even.

    Example: for $k(x,z) = e^{-(x-z)^2}$ we get $k_s(x,z) = e^{-(x-z)^2} + e^{-(x+z)^2}$, so each training point makes one bump at itself and one at its mirror image.
  right: |-
    \frac{k_s(x,-x)}{\sqrt{k_s(x,x)\,k_s(-x,-x)}}
  wrong: |-
    \frac{k_s(x,-x)}{k_s(x,x)\,k_s(-x,-x)}

- part: hw5 1c
  style: the difference has zero variance, own names f, C and mu
  answer: |
    Let $f \sim \mathcal{GP}(0, C)$, where $C$ is the symmetrised kernel, and look at the gap $\Delta = f(x) - f(-x)$. Abbreviate $a = k(x,x)$ and $b = k(-x,x)$. We also have $k(-x,-x) = a$ (move the minus sign across, as we're allowed to) and $k(x,-x) = b$ (symmetry). Then

    $$\begin{aligned}
    \mathbb{E}[\Delta^2] &= C(x,x) + C(-x,-x) - 2C(x,-x) \\
    &= (a + b) + (a + b) - 2(b + a) \\
    &= 0.
    \end{aligned}$$

    So $f(-x) = f(x)$ almost surely. They're literally the same random variable, and as long as it isn't constant,

    $$\operatorname{corr}(f(x), f(-x)) = \frac{\operatorname{cov}(f(x), f(x))}{\operatorname{var} f(x)} = 1.$$

    Taking expectations given any dataset $\mathcal{D}$, the posterior mean has $\mu(x) - \mu(-x) = \mathbb{E}[\Delta | \mathcal{D}] = 0$. So $\mu$ is even: whatever it learns on the right of the origin is reflected on the left.
  right: |-
    C(x,x) + C(-x,-x) - 2C(x,-x)
  wrong: |-
    C(x,x) + C(-x,-x) + 2C(x,-x)

- part: hw5 1c
  style: constructs the process from the base GP
  answer: |
    I show that the $k_s$ process is a base process folded onto itself. Let $G$ be a zero-mean GP with kernel $k$, and define
    $$H_x = \frac{G_x + G_{-x}}{\sqrt{2}}.$$
    This is again a zero-mean GP. The assumption gives $k(x,-z) = k(-x,z)$, and (replacing $z$ by $-z$) also $k(-x,-z) = k(x,z)$. So by bilinearity
    $$\begin{aligned}
    \mathrm{Cov}(H_x,H_z) &= \tfrac12\big[k(x,z) + k(x,-z) + k(-x,z) + k(-x,-z)\big] \\
    &= \tfrac12\big[2k(x,z) + 2k(-x,z)\big] \\
    &= k_s(x,z).
    \end{aligned}$$
    Same mean and same kernel means $H$ and $Y$ have the same distribution. But $H_{-x} = H_x$ straight from the definition, so
    $$\mathrm{Corr}(Y_x,Y_{-x}) = \mathrm{Corr}(H_x,H_x) = 1$$
    (whenever the variance is nonzero).

    Every function the prior can draw is even, so every function the posterior can draw is even, and so is their average: $m(x) = m(-x)$. In particular if $m$ is differentiable it is flat at the origin.
  right: |-
    \tfrac12\big[k(x,z) + k(x,-z)
  wrong: |-
    \tfrac{1}{\sqrt{2}}\big[k(x,z) + k(x,-z)

- part: hw5 1c
  style: 2x2 Gram matrix as a matrix product, own names, check at zero
  answer: |
    Put $u = Y_x$, $v = Y_{-x}$, and let $B$ be the Gram matrix of the *base* kernel on the inputs $(x, -x)$. Its off-diagonal entries agree by symmetry, and its diagonal entries agree since the assumption with $z = -x$ says $k(-x,-x) = k(x,x)$. So
    $$B = \begin{pmatrix} d & c \\ c & d\end{pmatrix}, \qquad d = k(x,x),\quad c = k(x,-x).$$
    Negating the first argument swaps the two rows, so with $J$ the swap matrix, the covariance matrix of $(u,v)$ is
    $$S = B + JB = \begin{pmatrix} d & c \\ c & d\end{pmatrix} + \begin{pmatrix} c & d \\ d & c\end{pmatrix} = (d+c)\begin{pmatrix} 1 & 1 \\ 1 & 1\end{pmatrix}.$$
    For $d + c > 0$ the correlation is then
    $$r_{uv} = \frac{S_{12}}{\sqrt{S_{11}S_{22}}} = \frac{d+c}{d+c} = 1.$$
    (Quick check at the origin: there $c = d$, all entries are $2k(0,0)$, and $u$ and $v$ are the same label, so of course the correlation is 1.)

    The prediction is $\hat{y}(x) = \mathbf{k}_x^\top K^{-1}\mathbf{y}$, where $\mathbf{k}_x$ has entries $k(x,x_j) + k(-x,x_j)$. Flipping the sign of $x$ only exchanges the two summands, so $\hat{y}(-x) = \hat{y}(x)$. The fitted curve is symmetric about the vertical axis, even if the data are not.
  right: |-
    (d+c)\begin{pmatrix} 1 & 1 \\ 1 & 1\end{pmatrix}
  wrong: |-
    (d+c)\begin{pmatrix} 1 & 0 \\ 0 & 1\end{pmatrix}

- part: hw5 2a
  style: first and second derivative, equal weights check
  answer: |
    $T_L$ only appears in the first sum and $T_R$ only in the second, so I can minimise each one separately. For one side let $\ell(T) = \sum w_i (y_i - T)^2$. Then

    $$\ell'(T) = -2\sum w_i (y_i - T) = 2T\sum w_i - 2\sum w_i y_i,$$

    which is zero exactly when $T = \frac{\sum w_i y_i}{\sum w_i}$. Also $\ell''(T) = 2\sum w_i > 0$ everywhere because the weights are positive, so $\ell$ is strictly convex and this is its unique global minimum. Hence

    $$T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}, \qquad T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}.$$

    If all the weights are equal these are the plain averages, like in an ordinary regression tree.
  right: |-
    2T\sum w_i - 2\sum w_i y_i
  wrong: |-
    2T\sum w_i - 2\sum y_i

- part: hw5 2a
  style: guess and verify by adding and subtracting the mean
  answer: |
    **Claim:** the best value on each side is that side's weighted mean, $T_L = \bar y_L$ and $T_R = \bar y_R$, where $\bar y_S = \sum_{i\in S} w_i y_i \big/ \sum_{i \in S} w_i$.

    **Proof.** Fix a side and drop the subscript. The weighted deviations from the mean cancel:
    $$\sum w_i (y_i - \bar y) = \sum w_i y_i - \bar y \sum w_i = 0.$$
    So for any $T$,
    $$\begin{aligned}
    \sum w_i (y_i - T)^2 &= \sum w_i \big((y_i - \bar y) + (\bar y - T)\big)^2 \\
    &= \sum w_i (y_i - \bar y)^2 + 2(\bar y - T)\sum w_i (y_i - \bar y) + (\bar y - T)^2 \sum w_i \\
    &= \sum w_i (y_i - \bar y)^2 + (\bar y - T)^2 \sum w_i \\
    &\ge \sum w_i (y_i - \bar y)^2,
    \end{aligned}$$
    with equality only at $T = \bar y$, since $\sum w_i > 0$. Adding this inequality for $L$ to the one for $R$ shows that no pair does better than $(\bar y_L, \bar y_R)$. $\square$
  right: |-
    \big((y_i - \bar y) + (\bar y - T)\big)^2
  wrong: |-
    \big((y_i - \bar y) + (T - \bar y)\big)^2

- part: hw5 2a
  style: weighted least squares in matrix form, own names
  answer: |
    This is weighted least squares with two dummy features. Stack the two predictions as $\theta = (\theta_1, \theta_2)^\top$ (left, right). Let $A$ be the $n \times 2$ matrix whose row $j$ is $(1,0)$ if point $j$ goes left and $(0,1)$ otherwise, and let $\Omega = \mathrm{diag}(w_1,\dots,w_n)$. The objective is
    $$J(\theta) = (\mathbf{y} - A\theta)^\top \Omega\, (\mathbf{y} - A\theta) = \mathbf{y}^\top \Omega \mathbf{y} - 2\theta^\top A^\top \Omega \mathbf{y} + \theta^\top A^\top \Omega A \theta,$$
    so
    $$\nabla J = 2A^\top \Omega A\theta - 2A^\top \Omega \mathbf{y}.$$
    No point is on both sides, which makes the matrix diagonal:
    $$A^\top \Omega A = \begin{bmatrix} \sum_{\text{left}} w_j & 0 \\ 0 & \sum_{\text{right}} w_j \end{bmatrix}, \qquad A^\top \Omega \mathbf{y} = \begin{bmatrix} \sum_{\text{left}} w_j y_j \\ \sum_{\text{right}} w_j y_j\end{bmatrix}.$$
    With both sides nonempty the diagonal is positive, so the Hessian $2A^\top \Omega A$ is positive definite and the zero of the gradient is the one global minimiser:
    $$\hat\theta_1 = \frac{\sum_{\text{left}} w_j y_j}{\sum_{\text{left}} w_j}, \qquad \hat\theta_2 = \frac{\sum_{\text{right}} w_j y_j}{\sum_{\text{right}} w_j}.$$
    These are the $T_L$ and $T_R$ asked for. (If a side is empty, its value doesn't affect the loss.)
  right: |-
    \nabla J = 2A^\top \Omega A\theta - 2A^\top \Omega \mathbf{y}
  wrong: |-
    \nabla J = A^\top \Omega A\theta - 2A^\top \Omega \mathbf{y}

- part: hw5 2a
  style: completes the square with own coefficients, tiny numeric check
  answer: |
    No calculus needed. The two leaves share no variable, so take one leaf, and say it outputs $t$. Multiplying out, its cost is a parabola:

    $$\text{cost}(t) = \sum_k w_k (y_k^2 - 2y_k t + t^2) = \alpha t^2 - 2\beta t + \gamma$$

    where $\alpha = \sum_k w_k$, $\beta = \sum_k w_k y_k$, $\gamma = \sum_k w_k y_k^2$, summing over that leaf. In vertex form,

    $$\text{cost}(t) = \alpha\left(t - \frac{\beta}{\alpha}\right)^2 + \gamma - \frac{\beta^2}{\alpha}.$$

    Since $\alpha > 0$, the first term is zero at $t = \beta/\alpha$ and positive anywhere else, and the rest doesn't involve $t$. So the winner is

    $$t_{\text{left}} = \frac{\sum_{x_k < \text{cut}} w_k y_k}{\sum_{x_k < \text{cut}} w_k}, \qquad t_{\text{right}} = \frac{\sum_{x_k \ge \text{cut}} w_k y_k}{\sum_{x_k \ge \text{cut}} w_k}.$$

    Tiny test: labels 0 and 4 with weights 3 and 1 give the output 1, which costs $3 + 9 = 12$. The unweighted mean 2 costs $12 + 4 = 16$, which is worse.
  right: |-
    \gamma - \frac{\beta^2}{\alpha}
  wrong: |-
    \gamma - \frac{\beta^2}{\alpha^2}

- part: hw5 2a
  style: compares with any rival through a difference of squares
  answer: |
    Take $T_L = \frac{\sum_{i\in L} w_i y_i}{\sum_{i\in L} w_i}$ and $T_R = \frac{\sum_{i\in R} w_i y_i}{\sum_{i\in R} w_i}$. I'll show that switching either one to something else makes its own sum bigger (and it obviously leaves the other sum alone).

    On one side, let $T$ be my value, $U$ a rival value, and $M = \sum w_i > 0$ the total mass, so that $\sum w_i y_i = MT$. By $a^2 - b^2 = (a-b)(a+b)$,

    $$\begin{aligned}
    \sum w_i (y_i - U)^2 - \sum w_i (y_i - T)^2 &= \sum w_i (T - U)(2y_i - U - T) \\
    &= (T - U)(2MT - MU - MT) \\
    &= M(T-U)^2.
    \end{aligned}$$

    This is strictly positive unless $U = T$. So any other pair has a strictly larger loss.

    E.g. a side with just one point predicts that point's label and has loss 0, whatever its weight.
  right: |-
    \sum w_i (T - U)(2y_i - U - T)
  wrong: |-
    \sum w_i (U - T)(2y_i - U - T)

- part: hw5 2c
  style: expand then substitute, short
  answer: |
    From 2a the side predicts $T = P/W$, where $W > 0$ as the side isn't empty. Expand and plug in:

    $$\begin{aligned}
    \sum w_i (y_i - T)^2 &= \sum w_i y_i^2 - 2T\sum w_i y_i + T^2 \sum w_i \\
    &= Q - 2TP + T^2 W \\
    &= Q - \frac{2P^2}{W} + \frac{P^2}{W^2}\,W \\
    &= Q - \frac{P^2}{W}.
    \end{aligned}$$

    The whole cut then has loss $Q_L - P_L^2/W_L + Q_R - P_R^2/W_R$.
  right: |-
    Q - 2TP + T^2 W
  wrong: |-
    Q - 2TP + T^2

- part: hw5 2c
  style: weights as probabilities, variance identity, own names
  answer: |
    Normalise the weights in the leaf, $\pi_j = w_j / W$. They're positive and add up to 1, so let $Z$ be a random label which takes the value $y_j$ with probability $\pi_j$. Its first two moments are

    $$\mathbb{E}Z = \sum_j \pi_j y_j = \frac{P}{W}, \qquad \mathbb{E}Z^2 = \sum_j \pi_j y_j^2 = \frac{Q}{W}.$$

    By the previous part the leaf predicts $\mu = \mathbb{E}Z$, so its weighted SSE is just a scaled variance:

    $$\mathrm{SSE} = W\sum_j \pi_j (y_j - \mu)^2 = W\operatorname{Var}(Z) = W\left(\frac{Q}{W} - \frac{P^2}{W^2}\right) = Q - \frac{P^2}{W}.$$

    With $n$ unit weights this is the usual $\sum_j y_j^2 - n\bar{y}^2$ from stats.
  right: |-
    W\left(\frac{Q}{W} - \frac{P^2}{W^2}\right)
  wrong: |-
    W\left(\frac{Q}{W} - \frac{P^2}{W}\right)

- part: hw5 2c
  style: residuals sum to zero, numeric check
  answer: |
    Let $r_i = y_i - T$ be the residuals at the best value $T = P/W$. They have weighted sum zero, $\sum w_i r_i = P - TW = 0$ (this was the optimality condition in 2a). So instead of expanding the whole square, I only expand one factor:

    $$\text{loss} = \sum w_i r_i (y_i - T) = \sum w_i r_i y_i - T\sum w_i r_i = \sum w_i r_i y_i.$$

    And

    $$\sum w_i r_i y_i = \sum w_i y_i^2 - T\sum w_i y_i = Q - TP = \boxed{Q - \frac{P^2}{W}}$$

    Check with labels $(1, 4)$ and weights $(2, 1)$: $W = 3$, $P = 6$, $Q = 18$, so the formula gives $18 - 36/3 = 6$. Directly, $T = 2$ and the loss is $2 \cdot 1^2 + 1 \cdot 2^2 = 6$. ✓
  right: |-
    \sum w_i y_i^2 - T\sum w_i y_i
  wrong: |-
    \sum w_i y_i^2 - T\sum w_i

- part: hw5 2c
  style: projection and Pythagoras, own vector notation
  answer: |
    Geometric version. On the points of one side, use the inner product $\langle a, b\rangle = \sum_i w_i a_i b_i$ (a real one, because the weights are positive). With $\mathbf{1}$ the all-ones vector and $\mathbf{y}$ the labels, the three summaries are
    $$\|\mathbf{1}\|^2 = W, \qquad \langle \mathbf{y}, \mathbf{1}\rangle = P, \qquad \|\mathbf{y}\|^2 = Q.$$
    Predicting a constant $c$ costs $\|\mathbf{y} - c\mathbf{1}\|^2$, so the best fit is the orthogonal projection of $\mathbf{y}$ on the line through $\mathbf{1}$:
    $$\hat{\mathbf{y}} = \frac{\langle \mathbf{y}, \mathbf{1}\rangle}{\|\mathbf{1}\|^2}\mathbf{1} = \frac{P}{W}\mathbf{1},$$
    same as in 2a. Its squared length is
    $$\|\hat{\mathbf{y}}\|^2 = \frac{P^2}{W^2}\|\mathbf{1}\|^2 = \frac{P^2}{W}.$$
    The error is perpendicular to $\hat{\mathbf{y}}$, so by Pythagoras the side's loss is
    $$\mathcal{L} = \|\mathbf{y} - \hat{\mathbf{y}}\|^2 = \|\mathbf{y}\|^2 - \|\hat{\mathbf{y}}\|^2 = Q - \frac{P^2}{W}.$$
    Cauchy–Schwarz says $P^2 \le QW$, so this is never negative, which is reassuring.
  right: |-
    \|\mathbf{y}\|^2 - \|\hat{\mathbf{y}}\|^2
  wrong: |-
    \|\hat{\mathbf{y}}\|^2 - \|\mathbf{y}\|^2

- part: hw5 2c
  style: clears the denominator first, left side then both, constant labels check
  answer: |
    I do the left side, the right is identical. Call its loss $E_L$. We found $T_L = P_L/W_L$, and I'd rather not carry fractions, so multiply through by $W_L^2$:

    $$W_L^2 E_L = \sum_{i \in L} w_i (W_L y_i - P_L)^2$$

    $$= W_L^2 \sum_{i \in L} w_i y_i^2 - 2W_L P_L \sum_{i \in L} w_i y_i + P_L^2 \sum_{i \in L} w_i$$

    $$= W_L^2 Q_L - 2W_L P_L^2 + W_L P_L^2$$

    $$= W_L (W_L Q_L - P_L^2).$$

    The side is nonempty, so we may divide by $W_L^2$ again:

    $$E_L = \frac{W_L Q_L - P_L^2}{W_L} = Q_L - \frac{P_L^2}{W_L}, \qquad \text{and likewise} \quad E_R = Q_R - \frac{P_R^2}{W_R}.$$

    Special case: if every label on the left is the same number $a$, then $P_L = aW_L$ and $Q_L = a^2 W_L$, and we get $a^2 W_L - a^2 W_L = 0$, as a pure leaf should.
  right: |-
    P_L^2 \sum_{i \in L} w_i$$
  wrong: |-
    P_L^2 \sum_{i \in R} w_i$$

- part: hw1 1d
  style: by rows, scheme then proof
  answer: |
    **Scheme.** Compute $W = \sum_i p_i\, c(y_i)$ and $p'_i = p_i\, c(y_i)/W$. Draw a large i.i.d. sample of rows with probabilities $p'_i$, give it to `learn`, and return its classifier.

    **Proof.** The $p'_i$ are nonnegative and sum to 1, so $D'$ is a distribution. For any $h$,

    $$\mathrm{err}_{D'}(h) = \sum_i p'_i\, 1(h(x_i) \ne y_i) = \frac{1}{W}\sum_i p_i\, c(y_i)\, 1(h(x_i) \ne y_i) = \frac{\rho(h)}{W}.$$

    Let $h^*$ have the least plain error under $D'$. As $W$ is positive and doesn't depend on the classifier, every $h$ has

    $$\rho(h^*) = W\,\mathrm{err}_{D'}(h^*) \le W\,\mathrm{err}_{D'}(h) = \rho(h).$$

    So $h^*$ minimises $\rho$. Strictly, the box minimises the error on the sample, but the table is finite and the sample frequencies converge to the $p'_i$, so with probability tending to 1 it returns such an $h^*$.
  right: |-
    \frac{1}{W}\sum_i p_i\, c(y_i)\, 1(h(x_i) \ne y_i)
  wrong: |-
    \frac{1}{W}\sum_i p'_i\, c(y_i)\, 1(h(x_i) \ne y_i)

- part: hw1 1d
  style: rejection sampling, false positives and negatives, own names
  answer: |
    My scheme is rejection sampling: draw examples from $D$, keep every positive, keep each negative with probability 0.1, and once I have lots of them, call the black box on the kept ones.

    For a classifier $f$ write $\mathrm{FN} = \Pr_D[f(x) = 0, y = 1]$ and $\mathrm{FP} = \Pr_D[f(x) = 1, y = 0]$, so the loss we care about is $\mathrm{cost}(f) = \mathrm{FN} + 0.1\,\mathrm{FP}$. If $\pi$ is the probability of a positive, an example survives with probability
    $$Z = \pi + 0.1(1-\pi) = 0.1 + 0.9\pi,$$
    which is positive and has nothing to do with $f$ (it's the $W$ of 1b). The coin only looks at the label, so by Bayes
    $$\Pr[f \text{ wrong} \mid \text{kept}] = \frac{\Pr[f \text{ wrong and kept}]}{\Pr[\text{kept}]} = \frac{1 \cdot \mathrm{FN} + 0.1 \cdot \mathrm{FP}}{Z} = \frac{\mathrm{cost}(f)}{Z}.$$
    With enough kept examples, the left side is what the black box minimises. Dividing by a positive constant doesn't move the argmin, so its output minimises the cost too.

    Sanity check: always answering 0 has cost $\pi$ and error $\pi/Z$ on the kept data, which is indeed the share of positives there.
  right: |-
    \frac{1 \cdot \mathrm{FN} + 0.1 \cdot \mathrm{FP}}{Z}
  wrong: |-
    \frac{0.1 \cdot \mathrm{FN} + 1 \cdot \mathrm{FP}}{Z}

- part: hw1 1d
  style: change of measure and contradiction
  answer: |
    Reweight to $D'(x,y) = c(y)D(x,y)/W$ with $W = \mathrm{E}_D[c(y)] > 0$, sample `X, y` from $D'$ as in 1c, and output $\hat h$, the result of `learn(X, y)`. I take the sample to be big enough that least error on it means least error under $D'$.

    Rearranging the definition gives $c(y)D(x,y) = W D'(x,y)$, which lets us absorb the cost into the distribution:

    $$\begin{aligned}
    \rho(h) &= \sum_{x,y} D(x,y)\, c(y)\, 1(h(x) \ne y) \\
    &= W \sum_{x,y} D'(x,y)\, 1(h(x) \ne y) \\
    &= W\, \mathrm{err}_{D'}(h).
    \end{aligned}$$

    Now suppose for contradiction that some $g$ had $\rho(g) < \rho(\hat h)$. Then

    $$\mathrm{err}_{D'}(\hat h) - \mathrm{err}_{D'}(g) = \frac{\rho(\hat h) - \rho(g)}{W} > 0,$$

    so $g$ has less plain error than the classifier that the black box returned, which is impossible. Hence $\hat h$ minimises $\rho$.

    (If both costs were 1, then $W$ would be 1, $D'$ would be $D$, and this is ordinary learning.)
  right: |-
    W \sum_{x,y} D'(x,y)\, 1(h(x) \ne y)
  wrong: |-
    \frac{1}{W} \sum_{x,y} D'(x,y)\, 1(h(x) \ne y)

- part: hw1 1d
  style: finite sample bound with Hoeffding, mistake sets, own names
  answer: |
    *Algorithm:* give row $j$ the new mass $q_j = c_j p_j / C$, where $c_j$ is the cost of getting it wrong and $C = \sum_j c_j p_j$. Sample $m$ rows from $q$ and run `learn` on them. Call the result $\hat f$.

    *Why it works.* Let $M_f$ be the set of rows that $f$ gets wrong, $R(f)$ its cost-weighted loss (the $\rho$ in the question), and $e(f)$ its 0/1 error under $q$. Then
    $$e(f) = \sum_{j \in M_f} q_j = \frac{1}{C}\sum_{j \in M_f} c_j p_j = \frac{R(f)}{C}.$$
    So $e$ and $R$ rank classifiers in the same order. The box only sees the sample error $\hat e$, though. A table with $n$ rows has at most $2^n$ mistake sets, so by Hoeffding and a union bound, $|\hat e(f) - e(f)| \le \epsilon$ for all $f$ at once, except with probability at most $2^{n+1} \exp(-2m\epsilon^2)$. In that case, with $f^\star$ a minimiser of $R$,
    $$R(\hat f) = C\,e(\hat f) \le C\big(\hat e(\hat f) + \epsilon\big) \le C\big(\hat e(f^\star) + \epsilon\big) \le C\big(e(f^\star) + 2\epsilon\big) = R(f^\star) + 2C\epsilon.$$
    $R$ takes finitely many values, so once $2C\epsilon$ is below the gap between the best and second best, $\hat f$ is exactly optimal. The failure probability goes to 0 as $m$ grows.
  right: |-
    = R(f^\star) + 2C\epsilon
  wrong: |-
    = R(f^\star) + C\epsilon

- part: hw1 1d
  style: splits by label, chain of argmins, pointwise threshold as a check
  answer: |
    1. Multiply the probability of each negative row by 0.1 and leave the positive rows alone.
    2. Divide by the new total $W = \sum_x \big(D(x,1) + 0.1\,D(x,0)\big)$. This is $D'$.
    3. Feed `learn` a big sample from $D'$ (so its sample error is effectively $\mathrm{err}_{D'}$) and use what it returns.

    Proof: split the error by the true label. A positive is wrong when $h$ says 0, and a negative is wrong when $h$ says 1, so

    $$\mathrm{err}_{D'}(h) = \sum_x D'(x,1)\,1(h(x) = 0) + \sum_x D'(x,0)\,1(h(x) = 1)$$

    $$= \frac{1}{W}\left[\sum_x D(x,1)\,1(h(x) = 0) + 0.1\sum_x D(x,0)\,1(h(x) = 1)\right] = \frac{\rho(h)}{W},$$

    because the bracket charges 1 per false negative and 0.1 per false positive. $W$ is a positive constant, so

    $$\arg\min_h \mathrm{err}_{D'}(h) = \arg\min_h \frac{\rho(h)}{W} = \arg\min_h \rho(h).$$

    As a check, if all classifiers are allowed the box takes a majority vote under $D'$ at each $x$. It says 1 when $D(x,1) > 0.1\,D(x,0)$, i.e. when the chance of a positive is above $1/11$, which is the Bayes rule for these costs.
  right: |-
    0.1\sum_x D(x,0)\,1(h(x) = 1)
  wrong: |-
    0.1\sum_x D(x,0)\,1(h(x) = 0)

- part: hw1 3
  style: add and subtract the conditional mean
  answer: |
    The best guess is the conditional mean $\mu = \mathrm{E}[Y \mid x]$. For any guess $g$,

    $$\begin{aligned}
    \mathrm{E}[(Y-g)^2 \mid x] &= \mathrm{E}[(Y - \mu + \mu - g)^2 \mid x] \\
    &= \mathrm{E}[(Y-\mu)^2 \mid x] + 2(\mu - g)\,\mathrm{E}[Y - \mu \mid x] + (\mu - g)^2 \\
    &= \mathrm{Var}(Y \mid x) + (\mu - g)^2,
    \end{aligned}$$

    because given $x$ both $\mu$ and $g$ are constants, and $\mathrm{E}[Y - \mu \mid x] = \mu - \mu = 0$. We have no control over the variance. The other term is a square, which is zero for $g = \mu$ and positive otherwise. So every other guess has strictly more loss.
  right: |-
    \mathrm{Var}(Y \mid x) + (\mu - g)^2
  wrong: |-
    \mathrm{Var}(Y \mid x) - (\mu - g)^2

- part: hw1 3
  style: calculus on explicit sums, Bernoulli special case
  answer: |
    Fix $x$ with $p(x) > 0$, and write the loss as a function of the guess:
    $$F(g) = \sum_y p(y \mid x)(y - g)^2.$$
    Differentiate term by term, and use that the conditional probabilities add up to one:
    $$F'(g) = -2\sum_y p(y \mid x)(y - g) = 2g - 2\sum_y y\,p(y \mid x).$$
    So $F'$ vanishes at just one point,
    $$g^* = \sum_y y\,p(y \mid x) = \frac{\sum_y y\,p(x,y)}{\sum_y p(x,y)} = \mathrm{E}[Y \mid x].$$
    In fact $F'(g) = 2(g - g^*)$ is negative to the left of $g^*$ and positive to the right. So $F$ falls all the way to $g^*$ and rises after it, and no other guess has less loss.

    Special case: if $Y$ is 0 or 1 and $q = p(1 \mid x)$, the best guess is $q$ (not the more likely label!), with loss $q(1-q)^2 + (1-q)q^2 = q(1-q)$.
  right: |-
    2g - 2\sum_y y\,p(y \mid x)
  wrong: |-
    2g - 2\sum_y y\,p(x, y)

- part: hw1 3
  style: whole predictors, tower rule and orthogonality, own names
  answer: |
    Let $\eta(X) = \mathbb{E}(Y|X)$ be the regression function. I claim that it has the least risk $R(f) = \mathbb{E}\,(Y - f(X))^2$ among all predictors $f$.

    Define the noise $\varepsilon = Y - \eta(X)$ and the offset $\delta(X) = f(X) - \eta(X)$. The noise has $\mathbb{E}(\varepsilon|X) = 0$, so by the tower rule it is orthogonal to the offset:
    $$\mathbb{E}\big(\varepsilon\,\delta(X)\big) = \mathbb{E}\big(\delta(X)\,\mathbb{E}(\varepsilon|X)\big) = 0.$$
    Since $Y - f(X) = \varepsilon - \delta(X)$,
    $$R(f) = \mathbb{E}(\varepsilon^2) - 2\,\mathbb{E}\big(\varepsilon\,\delta(X)\big) + \mathbb{E}\big(\delta(X)^2\big) = R(\eta) + \sum_x \Pr(X = x)\,\delta(x)^2.$$
    Every term of the last sum is nonnegative, so $R(f) \ge R(\eta)$, and a tie needs $f$ to agree with $\eta$ at every $x$ that can occur. So on seeing $x$ one should guess $\eta(x) = \mathbb{E}(Y|X=x)$.
  right: |-
    \sum_x \Pr(X = x)\,\delta(x)^2
  wrong: |-
    \sum_x \delta(x)^2

- part: hw1 3
  style: parabola in the moments, own names, die example
  answer: |
    Everything here is conditional on the observed feature, and I write $\langle\cdot\rangle$ for that average. Let $m_1 = \langle Y\rangle$ and $m_2 = \langle Y^2\rangle$, and call the guess $\hat y$. By linearity

    $$\text{MSE}(\hat y) = \langle Y^2 - 2\hat y Y + \hat y^2\rangle = m_2 - 2m_1\hat y + \hat y^2.$$

    That is an upward parabola in $\hat y$. Completing the square,

    $$\text{MSE}(\hat y) = (\hat y - m_1)^2 + (m_2 - m_1^2) \ge m_2 - m_1^2,$$

    and the bound is reached only by $\hat y = m_1$. So **guess the mean of $Y$ given the feature**, and nothing else can do better.

    E.g. if $Y$ is a fair die roll and the feature says "it's even", then $m_1 = 4$ and $m_2 = 56/3$. Guessing 4 loses $56/3 - 16 = 8/3$, and guessing 3 or 5 loses $11/3$.
  right: |-
    (\hat y - m_1)^2 + (m_2 - m_1^2)
  wrong: |-
    (\hat y - m_1)^2 + (m_2 - m_1)

- part: hw1 3
  style: tangent line bound, then averages over x
  answer: |
    Answer: $g^*(x) = \mathrm{E}[Y \mid x]$.

    I use the fact that a convex function lies above its tangent. Hold $x$ fixed, shorten $g^*(x)$ to $g^*$, and write any other guess as $g = g^* + t$. For each single value $y$,
    $$(y - g)^2 = (y - g^*)^2 - 2t(y - g^*) + t^2 \ge (y - g^*)^2 - 2t(y - g^*).$$
    Multiply by $p(y \mid x)$ and sum over $y$. The slope term disappears, because
    $$\sum_y p(y \mid x)(y - g^*) = \mathrm{E}[Y \mid x] - g^* = 0,$$
    and what remains is
    $$\mathrm{E}[(Y - g)^2 \mid x] \ge \mathrm{E}[(Y - g^*)^2 \mid x].$$
    So no guess beats $g^*$ at this $x$. It is then also best overall, as $p(x,y) = p(x)\,p(y \mid x)$ makes the total loss an average of these:
    $$\mathrm{E}[(Y - g(X))^2] = \sum_x p(x)\,\mathrm{E}[(Y - g(x))^2 \mid x].$$
    If $X$ and $Y$ are independent, this just says always guess $\mathrm{E}[Y]$.
  right: |-
    (y - g^*)^2 - 2t(y - g^*) + t^2
  wrong: |-
    (y - g^*)^2 + 2t(y - g^*) + t^2
